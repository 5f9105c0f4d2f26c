import { ensureBuilt } from './lib/prepare.js'
import { main } from './lib/run.js'

await main(ensureBuilt)
