import { expect, onTestFinished, test } from 'vitest'
import { plugInLiveUno } from '../../support/boot-live'
import { without } from '../../support/needs'
import { freePortPath } from '../../support/pty'
import { serve } from '../../support/serve'

test(
  'the built console flashes the port that it holds, then takes it back',
  { timeout: 120_000 },
  async ({ skip }) => {
    skip(...without('socat', 'bootloaders', 'slow tests'))
    const port = freePortPath()
    const uno = await plugInLiveUno(port)
    const host = await serve([`--board=${port}`])
    onTestFinished(() => host.stop())
    const stage = async () => (await host.view()).cabinet.flash.stage

    await host.command({ type: 'cabinet-flash', port, erase: true })
    await expect.poll(stage, { timeout: 30_000 }).toBe('press-reset')
    uno.pressReset()
    // On a busy machine the emulated chip is slow, and one press may be missed.
    const again = setInterval(
      async () => (await stage()) === 'press-reset' && uno.pressReset(),
      8000,
    )
    onTestFinished(() => clearInterval(again))

    await expect.poll(stage, { timeout: 80_000 }).toBe('done')
    expect(await uno.holdsImage()).toBe(true)
    // This board's line stays at the bootloader's speed, so the new firmware cannot be heard.
    await expect
      .poll(async () => (await host.view()).board)
      .toMatchObject({ status: 'connecting', port })
  },
)
