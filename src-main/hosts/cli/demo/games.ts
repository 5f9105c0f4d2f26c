import { boardFor } from '../../../cabinet/emulator/circuit'
import { Dice, seedDice } from '../../../common/dice'
import { BUTTONS, isDigit, PARTS, type Block } from '../../../protocol/parts'
import type { Wiring } from '../../../protocol/wiring'
import { DemoCabinet, Misbehaviour } from './cabinet'

const TURN_SECONDS = 5
const PANEER: Block[] = [1, 5, 6]
const ROUTE = ['1', '2', '5', '6', '9'] as const
/** Long enough for a closing tone to end, and for presses to count again after a turn. */
const BREATH_MS = 1100
const QUESTION = /(\d+) ?([-+x/]) ?(\d+)/

/** Plays all three games. Resolves with what went wrong, or null. */
export async function playDemo(
  wiring: Wiring,
  seed: number,
  print: (line: string) => void,
): Promise<string | null> {
  const lacking = PARTS.filter((part) => !wiring[part])
  print(`Emulated ${boardFor(wiring)}, wiring ${JSON.stringify(wiring.name)}, seed ${seed}.`)
  print('Times are its seconds. ">" is the player; the rest is read from pins and LCD memory.')
  if (lacking.length > 0) print(`Not wired, so left to the screen: ${lacking.join(', ')}.`)

  const cabinet = new DemoCabinet(wiring, seed, print)
  const games = {
    'Whack-a-Mole': () => whackMoles(cabinet, new Dice(seedDice(seed))),
    'Rat in a Maze': () => runMaze(cabinet),
    MindSolve: () => solveSums(cabinet),
  }
  try {
    await cabinet.waitFor('the board', () => cabinet.screen.board.status === 'ready')
    await cabinet.waitForLcd(/MindSolve/)
    for (const [title, play] of Object.entries(games)) {
      print(`\n${title}`)
      print(`${title}: ${await play()}`)
    }
    expectSame('writes to a busy LCD', cabinet.circuit.lcd?.violations ?? 0, 0)
    print('\nAll three games were played, and the cabinet behaved.')
    return null
  } catch (error) {
    if (error instanceof Misbehaviour) return error.message
    throw error
  } finally {
    await cabinet.close()
  }
}

async function whackMoles(cabinet: DemoCabinet, dice: Dice): Promise<string> {
  const options = { seconds: TURN_SECONDS }
  await cabinet.command({ type: 'start', game: 'whack-a-mole', players: ['Asha'], options })
  await cabinet.waitForLcd(/Press to start/)
  await cabinet.press(1)
  await cabinet.waitForLcd(/Time/)
  let hits = 0
  // In the last second, a mole may be cut short before it is hit.
  while (!/Time +[01]$/.test(cabinet.lcd[1])) {
    await cabinet.waitFor('a mole', () => cabinet.leds.includes(true))
    const button = BUTTONS[cabinet.leds.indexOf(true)] ?? 1
    await cabinet.pass(dice.between(200, 350))
    await cabinet.press(button)
    hits++
    await cabinet.pass(50)
    expectSame('LEDs lit after a hit', cabinet.leds.filter(Boolean).length, 0)
  }
  await cabinet.waitForLcd(new RegExp(`^Asha\\nScore ${hits}$`))
  return `${hits} moles hit, and the LCD agrees.`
}

async function runMaze(cabinet: DemoCabinet): Promise<string> {
  const { switches, motors, buzzer } = cabinet.circuit
  if (switches.length > 0) for (const block of PANEER) await cabinet.closeSwitch(block)
  const options = switches.length > 0 ? {} : { paneer: PANEER }
  await cabinet.command({ type: 'start', game: 'rat-maze', players: ['Asha'], options })
  await cabinet.waitForLcd(/Press to start/)
  await cabinet.pass(BREATH_MS)
  const beepedAt: string[] = []
  for (const key of ROUTE) {
    const edges = buzzer?.edges
    await cabinet.key(key)
    await cabinet.pass(600)
    if (buzzer?.edges !== edges) beepedAt.push(key)
  }
  await cabinet.key('0')
  await cabinet.pass(BREATH_MS)
  expectSame('the phase after key 0', cabinet.screen.game?.phase ?? 'none', 'turn-over')
  await cabinet.waitForLcd(new RegExp(`^${ROUTE.join('-')}\\nPaneer: ${PANEER.length}$`))
  await cabinet.waitFor('the motors to stop', () => !motors.some((motor) => motor.isTurning))
  if (motors.length > 0) expectSame('motors that turned', cabinet.motorsRun.join(), PANEER.join())
  if (buzzer) expectSame('blocks that beeped', beepedAt.join(), PANEER.join())
  return `path ${ROUTE.join('-')}, with paneer at ${PANEER.join(', ')}.`
}

async function solveSums(cabinet: DemoCabinet): Promise<string> {
  const rightAnswers = { Asha: 3, Ben: 2 }
  const players = Object.keys(rightAnswers)
  const options = { seconds: TURN_SECONDS }
  await cabinet.command({ type: 'start', game: 'mind-solve', players, options })
  for (const [name, count] of Object.entries(rightAnswers)) {
    await cabinet.waitForLcd(new RegExp(`^${name}.*\\nPress to start`))
    await cabinet.pass(BREATH_MS)
    await cabinet.key('enter')
    for (let answered = 0; answered < count; answered++) await answerQuestion(cabinet)
    await cabinet.waitForLcd(new RegExp(`^${name}\\nScore ${count}$`))
    await cabinet.pass(BREATH_MS)
    await cabinet.key('enter')
  }
  await cabinet.waitForLcd(/^Asha +wins!\nScore 3 - 2$/)
  return 'Asha wins by 3 to 2, and the LCD agrees.'
}

async function answerQuestion(cabinet: DemoCabinet): Promise<void> {
  await cabinet.waitForLcd(QUESTION)
  const [, left, sign, right] = QUESTION.exec(cabinet.lcd.join('\n')) ?? []
  const [a, b] = [Number(left), Number(right)]
  const answer = { '+': a + b, '-': a - b, x: a * b, '/': a / b }[sign ?? '']
  await cabinet.pass(400)
  for (const digit of String(answer)) if (isDigit(digit)) await cabinet.key(digit)
  await cabinet.key('enter')
  await cabinet.pass(150)
}

function expectSame(what: string, found: string | number, wanted: string | number): void {
  if (found !== wanted) throw new Misbehaviour(`${what}: ${found}, where ${wanted} was due.`)
}
