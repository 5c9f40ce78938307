const KNOWN = new Set(['egg', 'gluten', 'milk', 'nuts'])

export function parseAllergens(values) {
  const names = values
    .flatMap((value) => value.split(','))
    .map((name) => name.trim().toLowerCase())
    .filter(Boolean)
  return { names, unknown: names.filter((name) => !KNOWN.has(name)) }
}

export function isFreeOf(dish, names) {
  return !dish.allergens.some((allergen) => names.includes(allergen))
}
