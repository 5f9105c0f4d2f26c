import { readFileSync } from 'node:fs'

const { engines } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))

// Read by hand, as this runs before anything is installed. It knows ^X.Y.0 and >=X.Y.0.
const RANGES = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, major, minor]) => ({
  major: Number(major),
  minor: Number(minor),
  orLater: sign === '>=',
}))

/** What to tell someone whose Node is not among package.json's `engines`. */
export function nodeProblem() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  const fits = (it) => (major === it.major ? minor >= it.minor : major > it.major && it.orLater)
  if (RANGES.some(fits)) return undefined
  const wanted = RANGES.map((it) =>
    it.orLater ? `${it.major}.${it.minor} or later` : `${it.major} (from ${it.major}.${it.minor})`,
  )
  return `This is Node ${process.versions.node}. Install Node ${wanted.join(', or ')}.`
}
