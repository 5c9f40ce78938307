import { dishes } from './dishes.js'

export function menu(url) {
  const course = url.searchParams.get('course')
  const lang = url.searchParams.get('lang') === 'fr' ? 'fr' : 'en'
  const shown = dishes.filter((dish) => !course || dish.course === course)
  return { status: 200, body: shown.map((dish) => dish[lang]) }
}
