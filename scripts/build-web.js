import { join } from 'node:path'
import { dropSchemas } from './lib/drop-schemas.js'
import { licences } from './lib/licences.js'
import { ensureInstalled } from './lib/prepare.js'
import { main, ROOT } from './lib/run.js'

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'"
const SCRIPT = '<script type="module"'

const webHost = {
  name: 'web-host',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace('<link', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" /><link`)
        .replace(SCRIPT, `${SCRIPT} src="./app/link/web-host.ts"></script>${SCRIPT}`),
  },
}

await main(async () => {
  await ensureInstalled()
  const { build } = await import('vite')
  const { default: vue } = await import('@vitejs/plugin-vue')
  await build({
    configFile: false,
    root: join(ROOT, 'src-renderer'),
    base: './',
    logLevel: 'warn',
    plugins: [vue(), dropSchemas(), webHost, licences()],
    worker: { format: 'es', plugins: () => [licences()] },
    build: {
      outDir: join(ROOT, 'dist/web'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  })
})
