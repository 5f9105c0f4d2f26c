import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config'

export default defineConfig(tests, {
  testDir: '.',
  testMatch: 'shoot.ts',
  outputDir: '../../.cache/screenshot-failures',
  workers: 1,
  timeout: 600_000,
  use: { actionTimeout: 20_000, deviceScaleFactor: 1 },
})
