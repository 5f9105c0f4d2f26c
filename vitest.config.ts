import { defineConfig } from 'vitest/config'

/** These change nothing that is global, so they share a process and load each module once. */
const SHARING =
  'test/{arcade,classroom,common,docs,firmware,games,kiosk,protocol,records,remote}/**/*.test.ts'

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: [SHARING], isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['test/**/*.test.ts'], exclude: [SHARING] },
      },
    ],
    globalSetup: 'test/support/standard-firmata.ts',
    reporters: ['default', './test/support/vitest-skips.ts'],
    // Many tests wait on other processes, so one worker short of the cores would leave them idle.
    maxWorkers: '100%',
    // The wrapper is a proxy, which the emulator would go through for every instruction.
    deps: { interopDefault: false },
    // Should a test load the real `electron` package by mistake, it must not start a download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-electron' },
    // Only a hang should reach these, even on a small and busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
})
