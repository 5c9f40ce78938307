import { isFreeOf, parseAllergens } from './allergens.js'
import { dishes } from './dishes.js'

export function menu(url) {
  const course = url.searchParams.get('course')
  const lang = url.searchParams.get('lang') === 'fr' ? 'fr' : 'en'
  const without = parseAllergens(url.searchParams.getAll('without'))
  if (without.unknown.length > 0) {
    return { status: 400, body: 'unknown allergen' }
  }
  const shown = dishes
    .filter((dish) => !course || dish.course === course)
    .filter((dish) => isFreeOf(dish, without.names))
  return { status: 200, body: shown.map((dish) => dish[lang]) }
}
