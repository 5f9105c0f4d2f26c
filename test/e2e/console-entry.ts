// What the stage needs of the main process. build-console.ts bundles it.
export { assembleConsole } from '../../src-main/hosts/common/assemble-console'
export { testStore } from '../support/store'
