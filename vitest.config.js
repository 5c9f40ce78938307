import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/fixtures/**'],
    globalSetup: ['test/support/fresh-bundle.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core free, which on two cores runs the files one by one.
    maxWorkers: '100%',
  },
})
