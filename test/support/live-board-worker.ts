import { parentPort, workerData } from 'node:worker_threads'
import { buildCircuit } from '../../src-main/cabinet/emulator/circuit'
import { UNO } from '../../src-main/cabinet/emulator/models'
import { pace } from '../../src-main/cabinet/emulator/pace'
import { builtInWiring } from '../../src-main/cabinet/wiring/wiring'
import { realClock } from '../../src-main/common/real-clock'

const circuit = buildCircuit(UNO, workerData.hex, builtInWiring())
const { uart, buttons, leds } = circuit

for (const led of leds) {
  led.onChange = () => parentPort.postMessage({ leds: leds.map((each) => each.isLit) })
}
parentPort.on('message', ({ bytes, button, closed, holdMs, bounceMs }) => {
  if (bytes) uart.write(bytes)
  else if (holdMs) buttons[button - 1].tap(holdMs, bounceMs)
  else buttons[button - 1].set(closed)
})
pace(circuit, realClock, (bytes) => parentPort.postMessage({ bytes }))
