import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'

// The build writes a licence for each package that it bundles.
it('keeps zod out of the pages, which a class of phones must download', () => {
  const bundled = readdirSync('out/renderer/licences')
  expect(bundled).toContain('intl-messageformat.txt')
  expect(bundled).not.toContain('zod.txt')
})
