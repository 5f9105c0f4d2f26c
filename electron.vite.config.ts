import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { dropSchemas } from './scripts/lib/drop-schemas.js'
import { licences } from './scripts/lib/licences.js'

const here = (path: string): string => resolve(import.meta.dirname, path)

/** On a slow machine the bundler's advice on its own speed looks like an error. */
const checks = { bundlerTimings: false }

/** Electron does not promise that a worker can be an ES module inside app.asar. */
const commonJsWorkers: Plugin = {
  name: 'commonjs-workers',
  config({ build }) {
    // Each `?modulePath` gets a build of its own, whose input is that one file.
    if (typeof build?.rolldownOptions?.input !== 'string') return undefined
    const output = { format: 'cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' } as const
    return { build: { rolldownOptions: { output } } }
  },
}

export default defineConfig({
  main: {
    plugins: [licences(), commonJsWorkers],
    build: {
      // Plain Node runs this build too, and may be older than Electron's.
      target: 'node20.19',
      rolldownOptions: {
        checks,
        input: {
          index: here('src-main/hosts/electron/index.ts'),
          cli: here('src-main/hosts/cli/cli.ts'),
        },
        // johnny-five is bundled, since installing it would bring serialport 8 and its native
        // build. It asks for these only to find a board by itself, and we always hand it one.
        external: ['firmata', 'browser-serialport'],
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file that requires nothing but `electron`.
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: here('src-main/hosts/electron/preload.ts') },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: here('src-renderer'),
    plugins: [vue(), dropSchemas(), licences()],
    build: {
      minify: true,
      rolldownOptions: {
        checks,
        input: {
          index: here('src-renderer/index.html'),
          phone: here('src-renderer/phone/index.html'),
        },
      },
    },
  },
})
