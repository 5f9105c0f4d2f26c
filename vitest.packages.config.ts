import { defineConfig } from 'vitest/config'

// These pack and install the product, which is too slow for `npm test`.
export default defineConfig({
  test: {
    include: ['test/packages/*.package.ts'],
    maxWorkers: '100%',
    reporters: ['verbose', './test/support/vitest-skips.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
})
