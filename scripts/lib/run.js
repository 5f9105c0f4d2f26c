import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { nodeProblem } from './node-version.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Where the user typed the command: npm itself moves to the package's folder. */
export const USER_DIR = process.env.INIT_CWD ?? process.cwd()

/** Standard output is kept for results, so set-up talks on standard error. */
export const TO_STDERR = ['ignore', 2, 2]

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']
const PARENT_CHECK_MS = 200

/** Ends a script with a message for a person rather than a stack. */
export class Stop extends Error {
  constructor(message, status = 1) {
    super(message)
    this.status = status
  }
}

export function say(line) {
  console.error(line)
}

/** Runs a script's body, whose result is the exit status. */
export async function main(body) {
  try {
    const problem = nodeProblem()
    if (problem) throw new Stop(problem)
    if (process.env.npm_lifecycle_event) endWithParent()
    process.exitCode = (await body()) ?? 0
  } catch (error) {
    if (!(error instanceof Stop)) throw error
    say(error.message)
    process.exitCode = error.status
  }
}

/** npm passes SIGTERM to its shell, and some shells (dash) die without passing it on. */
function endWithParent() {
  const parent = process.ppid
  const timer = setInterval(() => {
    if (process.ppid === parent) return
    clearInterval(timer)
    process.kill(process.pid, 'SIGTERM')
  }, PARENT_CHECK_MS).unref()
}

/** Resolves with the child's exit status. Signals sent to this process are passed on to it. */
export function exitOf(child) {
  const forward = (signal) => child.kill(signal)
  for (const signal of SIGNALS) process.on(signal, forward)
  return new Promise((resolve, reject) => {
    child.on('error', (error) =>
      reject(new Stop(`Could not run ${child.spawnfile}: ${error.message}`)),
    )
    child.on('exit', (status, signal) => resolve(status ?? 128 + constants.signals[signal]))
  }).finally(() => {
    for (const signal of SIGNALS) process.off(signal, forward)
  })
}

export function run(program, args, options) {
  return exitOf(spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options }))
}

/** Runs a dependency's command with this Node, which needs no shell on any system. */
export function runTool(dependency, command, args, options) {
  const folder = join(ROOT, 'node_modules', dependency)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return run(process.execPath, [join(folder, bin[command] ?? bin), ...args], options)
}
