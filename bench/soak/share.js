import { inject } from 'vitest'
import { soak } from './suite.js'

soak(inject('seeds'))
