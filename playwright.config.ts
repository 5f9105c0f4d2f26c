import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { chromium, locate } from './scripts/lib/programs.js'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  globalSetup: join(import.meta.dirname, 'test/e2e/build-console.ts'),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], [join(import.meta.dirname, 'test/support/playwright-skips.ts')]],
  use: {
    viewport: { width: 1366, height: 768 },
    // Painting without a GPU is a third of the cost, and this leaves a quarter of the pixels.
    deviceScaleFactor: 0.5,
    // A new window costs more than most tests. Each has a port of its own, and so its own storage.
    reuseContext: true,
    screenshot: 'only-on-failure',
    launchOptions: {
      // Left undefined, Playwright looks for a browser of its own.
      executablePath: locate(chromium),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
})
