/** Imports point one way. A folder of src-main may use those in the rows below its own. */
const LAYERS = [
  ['hosts'],
  ['classroom', 'kiosk'],
  ['cabinet', 'records', 'remote'],
  ['arcade'],
  ['games'],
  ['protocol'],
  ['common'],
]

const anyOf = (folders) => `^src-main/(${folders.join('|')})/`
const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to })

const layers = LAYERS.flatMap((row, place) =>
  row.map((folder) =>
    rule(
      `layers-${folder}`,
      `${folder} may import only from the layers below it.`,
      { path: anyOf([folder]) },
      { path: '^src-', pathNot: anyOf([folder, ...LAYERS.slice(place + 1).flat()]) },
    ),
  ),
)

const IN_BROWSERS = [anyOf(['arcade', 'games', 'protocol', 'common']), '^src-renderer/']
const CONTRACT = '^src-main/games/[^/]+/contract[.]ts$'

export default {
  forbidden: [
    ...layers,
    rule('no-circle', 'Move what both need into a file of its own.', {}, { circular: true }),
    rule(
      'electron',
      'Only hosts/electron may use Electron.',
      { pathNot: '^src-main/hosts/electron/' },
      { path: 'node_modules/electron/' },
    ),
    rule(
      'no-node',
      'This code also runs in a browser.',
      { path: IN_BROWSERS },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'no-node-library',
      'This code also runs in a browser.',
      { path: IN_BROWSERS },
      { path: 'node_modules/(@types/)?(ws|libsql|serialport|johnny-five|firmata-io)/' },
    ),
    rule(
      'screens',
      'A screen knows only common/, protocol/ and the contract.ts of each game.',
      { path: '^src-renderer/' },
      { path: '^src-main/', pathNot: [anyOf(['common', 'protocol']), CONTRACT] },
    ),
    rule(
      'contract-types',
      'A screen takes only types from a contract.ts.',
      { path: '^src-renderer/' },
      { path: CONTRACT, dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Counts the imports of types too.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
}
