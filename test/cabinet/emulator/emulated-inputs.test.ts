import { expect, test } from 'vitest'
import { EmulatedInputs } from '../../../src-main/cabinet/emulator/emulated-inputs'
import { PinReader } from '../../../src-main/cabinet/emulator/pin-reader'
import { builtInWiring } from '../../../src-main/cabinet/wiring/wiring'
import { BenchBoard } from '../../support/bench-board'

async function ready() {
  const board = new BenchBoard(builtInWiring('uno-cabinet'), { firmware: 'ours' })
  const { cabinet } = board.connect()
  await board.until(() => cabinet.board().status === 'ready')
  await board.pass(300)
  return { board, cabinet }
}

test('work asked for all at once is reported once each, in order, by the time promised', async () => {
  const { board, cabinet } = await ready()
  const inputs = new EmulatedInputs(board.circuit)
  const heard = []
  cabinet.listen(({ key, buttons, closed }) => heard.push(String(key ?? buttons ?? closed)))
  const key = (key) => inputs.tap({ type: 'key', key })
  const press = () => inputs.tap({ type: 'press', buttons: [2] })
  const flip = (closed) => inputs.setSwitch(9, closed)
  const doneMs = [key('1'), key('1'), flip(true), flip(false), press(), press(), key('enter')]
  for (const [index, ms] of doneMs.entries()) {
    await board.pass(ms - board.circuit.chip.nowMs)
    expect(heard).toEqual(['1', '1', '9', '', '2', '2', 'enter'].slice(0, index + 1))
  }
})

test('an LCD is not seen half written', async () => {
  const { board, cabinet } = await ready()
  const pinReader = new PinReader(board.circuit)
  const lcd = ['0123456789abcdef', 'fedcba9876543210']
  const seen = []
  pinReader.look()
  cabinet.show({ leds: [], lcd })
  for (let ms = 0; ms < 100; ms++) {
    await board.pass(1)
    seen.push(pinReader.look()?.lcd)
  }
  expect(seen.filter(Boolean)).toEqual([lcd])
})
