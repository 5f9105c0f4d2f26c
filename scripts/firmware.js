// Builds firmware/images/*.hex. With --check, only says whether the committed ones are stale.
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { ensurePrograms } from './lib/programs.js'
import { main, ROOT, say, Stop } from './lib/run.js'

const SKETCH = join(ROOT, 'firmware/breadboard_arcade')
const IMAGES = join(ROOT, 'firmware/images')
const ARDUINO = process.env.ARDUINO_AVR_DIR ?? '/usr/share/arduino/hardware/arduino/avr'
const CORE = join(ARDUINO, 'cores/arduino')
const WIRE = join(ARDUINO, 'libraries/Wire/src')

const BOARDS = [
  { image: 'uno.hex', chip: 'atmega328p', variant: 'standard' },
  { image: 'mega.hex', chip: 'atmega2560', variant: 'mega' },
]

const TOOLS = [
  { name: 'avr-gcc', commands: ['avr-g++'], packages: { apt: 'gcc-avr avr-libc' } },
  {
    name: "Arduino's AVR core",
    files: [join(CORE, 'Arduino.h')],
    packages: { apt: 'arduino-core-avr avr-libc' },
  },
]

/** The parts of the core that the sketch uses. */
const LIBRARY = [
  ...['main.cpp', 'hooks.c', 'wiring.c', 'wiring_digital.c', 'Tone.cpp', 'WMath.cpp', 'Print.cpp'],
  ...['HardwareSerial.cpp', 'HardwareSerial0.cpp', 'abi.cpp'],
]
  .map((file) => join(CORE, file))
  .concat(join(WIRE, 'Wire.cpp'), join(WIRE, 'utility/twi.c'))

async function tool(program, args) {
  try {
    return (await promisify(execFile)(program, args)).stdout
  } catch (error) {
    throw new Stop(`${program} failed:\n${error.stderr || error.message}`)
  }
}

/** With the flags of the Arduino IDE, and warnings in our own files as errors. */
async function build({ chip, variant }, folder) {
  const common = [`-mmcu=${chip}`, '-Os', '-flto']
  const flags = [
    ...['-c', '-ffunction-sections', '-fdata-sections'],
    ...['-DF_CPU=16000000L', '-DARDUINO=10819', '-DARDUINO_ARCH_AVR'],
    ...[CORE, join(ARDUINO, 'variants', variant), WIRE].map((path) => `-I${path}`),
  ]
  const cpp = ['-x', 'c++', '-std=gnu++11', '-fno-exceptions', '-fno-threadsafe-statics']
  const ours = readdirSync(SKETCH)
    .filter((file) => /\.(cpp|ino)$/.test(file))
    .sort()
    .map((file) => join(SKETCH, file))

  const objects = []
  for (const source of [...ours, ...LIBRARY]) {
    const object = join(folder, `${chip}-${objects.length}.o`)
    await tool('avr-gcc', [
      ...common,
      ...flags,
      ...(source.endsWith('.c') ? ['-std=gnu11'] : cpp),
      ...(ours.includes(source) ? ['-Wall', '-Wextra', '-Werror'] : ['-w']),
      // Link-time optimisation otherwise makes up names, and the order of the code follows them.
      `-frandom-seed=${basename(source)}`,
      ...[source, '-o', object],
    ])
    objects.push(object)
  }

  const elf = join(folder, `${chip}.elf`)
  await tool('avr-gcc', [
    ...common,
    '-fuse-linker-plugin',
    '-Wl,--gc-sections',
    ...objects,
    '-o',
    elf,
  ])
  await tool('avr-objcopy', ['-O', 'ihex', '-R', '.eeprom', elf, `${elf}.hex`])
  const [code, data, zeroed] = (await tool('avr-size', [elf])).match(/\d+/g).map(Number)
  const hex = readFileSync(`${elf}.hex`, 'utf8').replaceAll('\r', '')
  return { hex, sizes: `${code + data} bytes of flash, ${data + zeroed} of RAM` }
}

await main(async () => {
  await ensurePrograms(TOOLS, 'Building the firmware needs')
  const folder = mkdtempSync(join(tmpdir(), 'arcade-firmware-'))
  try {
    const builds = await Promise.all(BOARDS.map((board) => build(board, folder)))
    mkdirSync(IMAGES, { recursive: true })
    for (const [index, { image }] of BOARDS.entries()) {
      const { hex, sizes } = builds[index]
      const path = join(IMAGES, image)
      if (!process.argv.includes('--check')) writeFileSync(path, hex)
      else if (readFileSync(path, 'utf8') !== hex) {
        throw new Stop(`${image} is stale. Run "npm run firmware" and commit the images.`)
      }
      say(`${image}: ${sizes}`)
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
})
