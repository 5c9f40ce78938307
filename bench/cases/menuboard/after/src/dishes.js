export const dishes = [
  { course: 'starter', en: 'Leek soup', fr: 'Soupe de poireaux', allergens: ['milk'] },
  { course: 'main', en: 'Lentil stew', fr: 'Ragoût de lentilles', allergens: [] },
  { course: 'dessert', en: 'Walnut tart', fr: 'Tarte aux noix', allergens: ['egg', 'gluten', 'milk', 'nuts'] },
]
