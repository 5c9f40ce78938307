export const dishes = [
  { course: 'starter', en: 'Leek soup', fr: 'Soupe de poireaux' },
  { course: 'main', en: 'Lentil stew', fr: 'Ragoût de lentilles' },
  { course: 'dessert', en: 'Walnut tart', fr: 'Tarte aux noix' },
]
