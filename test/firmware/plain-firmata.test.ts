import { EventEmitter } from 'node:events'
import firmataIo from 'firmata-io'
import five from 'johnny-five'
import { expect, test } from 'vitest'
import { builtInWiring } from '../../src-main/cabinet/wiring/wiring'
import { BenchBoard } from '../support/bench-board'

test.each(['uno', 'mega'])(
  'on the %s, plain johnny-five blinks an LED and reads a button',
  async (model) => {
    const bench = new BenchBoard(builtInWiring(), { firmware: 'ours', model })
    const transport = new EventEmitter()
    const line = await bench.open('bench', {
      onData: (bytes) => transport.emit('data', Buffer.from(bytes)),
    })
    transport.write = (bytes, done) => {
      line.write(bytes)
      done()
    }
    const io = new firmataIo.Firmata(transport)
    await bench.until(() => io.isReady)
    const board = new five.Board({ io, repl: false, sigint: false, debug: false })
    await bench.until(() => board.isReady)

    const led = new five.Led({ pin: 9, board })
    const button = new five.Button({ pin: 2, isPullup: true, board })
    const events = []
    for (const name of ['press', 'release']) button.on(name, () => events.push(name))
    for (const lit of [true, false, true]) {
      led.toggle()
      await bench.pass(20)
      expect(bench.leds).toEqual([false, lit, false])
    }
    // johnny-five debounces on the real clock.
    bench.button(1).set(true)
    await bench.pass(20)
    await expect.poll(() => events.at(-1)).toBe('press')
    // This write echoes the button's low level, which must not take its pull-up away.
    io.digitalWrite(7, 0)
    await bench.pass(20)
    bench.button(1).set(false)
    await bench.pass(20)
    await expect.poll(() => events.at(-1)).toBe('release')
  },
)
