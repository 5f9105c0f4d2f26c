import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/standard-firmata.ts',
    reporters: ['default', './test/support/vitest-skips.ts'],
    // Many tests wait on other processes, so one worker short of the cores would leave them idle.
    maxWorkers: '100%',
    deps: { interopDefault: false },
    // Should a test load the real `electron` package by mistake, it must not start a download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-electron' },
    // Only a hang should reach these, even on a small and busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
})
