import product from '../../electron.vite.config'

const { main } = product
main.build.rolldownOptions.input = { console: 'test/e2e/console-entry.ts' }

/** The product's build of the main process, but from the tests' entry. */
export default { main }
