import { spawn } from 'node:child_process'
import { buildCircuit } from '../../../src-main/cabinet/emulator/circuit'
import { MODELS } from '../../../src-main/cabinet/emulator/models'
import { pace } from '../../../src-main/cabinet/emulator/pace'
import { builtInWiring } from '../../../src-main/cabinet/wiring/wiring'
import { Dice, seedDice } from '../../../src-main/common/dice'
import { realClock } from '../../../src-main/common/real-clock'

process.once('message', ({ path, hex, wiring: name, clockError }) => {
  const wiring = builtInWiring(name)
  const circuit = buildCircuit(MODELS[wiring.board ?? 'uno'], hex, wiring, { clockError })
  const socat = spawn('socat', [`PTY,link=${path},raw,echo=0`, 'STDIO'])
  socat.stdout.on('data', (bytes) => circuit.uart.write(bytes))
  pace(circuit, realClock, (bytes) => socat.stdin.write(bytes))
  play(circuit)
  process.once('disconnect', () => {
    socat.kill()
    process.exit()
  })
})
process.send('listening')

function play({ chip, leds, buttons }) {
  const dice = new Dice(seedDice(1))
  let moles = 0
  let untouchedSinceMs = null
  for (const [index, led] of leds.entries()) {
    led.onChange = () => {
      if (!led.isLit) {
        if (untouchedSinceMs !== null) {
          process.send({ list: 'windowsMs', ms: led.changedMs - untouchedSinceMs })
        }
        untouchedSinceMs = null
      } else if (++moles % 10 === 0) {
        untouchedSinceMs = led.changedMs
      } else {
        const ms = dice.between(150_000, 600_000) / 1000
        const bounceMs = Array.from(
          { length: 2 * dice.between(0, 3) },
          () => dice.between(30, 5000) / 1000,
        )
        chip.at(led.changedMs + ms, () => {
          process.send({ list: 'contactsEpochMs', ms: performance.timeOrigin + performance.now() })
          buttons[index].tap(
            60,
            bounceMs.sort((a, b) => a - b),
          )
        })
        process.send({ list: 'reactionsMs', ms })
      }
    }
  }
}
