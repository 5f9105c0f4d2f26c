import { parentPort } from 'node:worker_threads'
import { pace } from '../../src-main/cabinet/emulator/pace'
import { IMAGES } from '../../src-main/cabinet/flashing/boards'
import { realClock } from '../../src-main/common/real-clock'
import { bootCircuit } from './boot-board'

const circuit = bootCircuit('optiboot')
circuit.uart.baud = 115_200

parentPort.on('message', (message) => {
  if (message === 'reset') circuit.chip.reset()
  else if (message === 'compare') {
    parentPort.postMessage({ holdsImage: circuit.flash.equals(circuit.flashedWith(IMAGES.uno)) })
  } else circuit.uart.write(message)
})
pace(circuit, realClock, (bytes) => parentPort.postMessage({ bytes }))
