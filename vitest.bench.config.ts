import { defineConfig } from 'vitest/config'

// Benchmarks measure and print; they pass or fail nothing. One at a time, so that none slows another.
export default defineConfig({
  test: {
    include: ['test/bench/*.bench.ts'],
    fileParallelism: false,
    disableConsoleIntercept: true,
    reporters: 'dot',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 120_000, interval: 50 } },
  },
})
