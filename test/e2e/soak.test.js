import { describe } from 'vitest'
import { soak } from '../../bench/soak/suite.js'

describe('with a fifth of all model and forge calls failing, two pushes get the right verdicts', () => {
  soak([1, 2, 5, 10])
})
