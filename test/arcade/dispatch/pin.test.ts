import { expect, onTestFinished, test } from 'vitest'
import { PinFeature } from '../../../src-main/arcade/dispatch/pin-feature'
import { scryptHasher } from '../../../src-main/hosts/common/stored-features'
import { rig } from '../../support/rig'
import { launch, serve } from '../../support/serve'
import { testStore } from '../../support/store'
import { VirtualClock } from '../../support/virtual-clock'

async function locked() {
  const [store, clock] = [testStore(), new VirtualClock()]
  const arcade = rig({ clock, features: () => [new PinFeature(store, clock, scryptHasher)] })
  await arcade.send({ type: 'pin-set', pin: '24681357' })
  await arcade.send({ type: 'pin-lock' })
  return { store, arcade, unlock: (pin) => arcade.send({ type: 'pin-unlock', pin }) }
}

test('only the right PIN unlocks, and it is not stored as it is', async () => {
  const { store, unlock } = await locked()
  expect(JSON.stringify(await store.get('pin'))).not.toContain('24681357')
  expect(await unlock('1111')).toMatchObject({
    code: 'pin-wrong',
    view: { pin: { unlocked: false } },
  })
  expect((await unlock('24681357')).view.pin).toEqual({ isSet: true, unlocked: true })
})

test('after five wrong tries, even sent at once, each must wait twice as long', async () => {
  const { arcade, unlock } = await locked()
  const replies = await Promise.all(Array.from({ length: 7 }, () => unlock('1111')))
  expect(replies.filter(({ code }) => code === 'pin-wait')).toHaveLength(2)
  arcade.clock.advance(30_000)
  expect(await unlock('1111')).toMatchObject({ code: 'pin-wrong' })
  expect((await unlock('24681357')).reason).toMatch(/Try again in 60 s/)
  arcade.clock.advance(60_000)
  expect(await unlock('24681357')).toMatchObject({ applied: true })
})

test('`pin reset` takes a forgotten PIN away from a running console', async () => {
  const host = await serve()
  onTestFinished(() => host.stop())
  await host.command({ type: 'pin-set', pin: '2468' })
  expect(await launch(['pin', 'reset', `--data-dir=${host.dataDir}`]).exited).toBe(0)
  expect((await host.command({ type: 'pin-lock' })).view.pin.isSet).toBe(false)
})
