#!/usr/bin/env node
import { join } from 'node:path'
import { ignoreClosedOutput } from '../common/log'
import { runCommandLine } from './command-line'
import { askInTerminal } from './flash'

// Only an entry knows where it is: the rest may be bundled a folder deeper.
const appDir = join(import.meta.dirname, '../..')

ignoreClosedOutput()
process.exitCode = await runCommandLine(process.argv.slice(2), appDir, askInTerminal)

// Everything is closed by now, unless a driver is stuck. That must not hold the process.
setTimeout(() => process.exit(), 1000).unref()
