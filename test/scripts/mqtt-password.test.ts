import { describe, expect, it } from 'vitest'
import { movePassword } from '../../scripts/lib/mqtt-password.js'
import { parseBroker } from '../../src-main/remote/mqtt/broker'
import { standInCheckout } from './checkout'

const BROKER = 'mqtt://asha:s3cret%2F@127.0.0.1:1'

describe.each([
  ['npm run dev, in Electron', ['scripts/dev.js']],
  ['npm run dev, in a browser', ['scripts/dev.js', '--serve']],
  ['npm start', ['scripts/start.js']],
])('%s', (_, command) => {
  it.each([
    ['--mqtt=URL', [`--mqtt=${BROKER}`]],
    ['--mqtt URL', ['--mqtt', BROKER]],
  ])('passes the password of %s in the environment', async (_, flag) => {
    const { node } = await standInCheckout()
    const { stdout } = await node([...command, ...flag, '--lan'], { ELECTRON_EXEC_PATH: 'unused' })
    const { args, password } = JSON.parse(stdout)
    expect(args.slice(-2)).toEqual(['--mqtt=mqtt://asha@127.0.0.1:1', '--lan'])
    expect(args.join()).not.toContain('s3cret')
    expect(password).toBe('s3cret/')
  })
})

describe('moving the password', () => {
  it.each([
    'mqtts://host',
    'mqtt://asha@host/',
    'mqtt://asha:@host',
    'mqtt://:s3cret@host',
    'wss://a%40b:s3cret@x@host:443/mqtt',
    'http://asha:s3cret@host',
    'asha:s3cret@host',
    'mqtt://asha:s3cret%@host',
    'mqtt://asha:s3cret#1@host',
    'mqtt://asha:1/s3cret@host',
    'ws://asha:1?s3cret@host',
  ])('leaves the console to take or refuse %s as before', (address) => {
    const { args, env } = movePassword([`--mqtt=${address}`], {})
    expect(args.join()).not.toContain('s3cret')
    const broker = parseBroker(args[0].replace('--mqtt=', ''))
    expect(broker && { ...broker, password: env.ARCADE_MQTT_PASSWORD }).toEqual(
      parseBroker(address),
    )
  })

  it("gives one broker's password to no other", () => {
    const given = { ARCADE_MQTT_PASSWORD: 'mine' }
    expect(movePassword(['--mqtt', BROKER, '--mqtt=ws://other/'], given).env).toEqual(given)
    expect(movePassword(['--mqtt', BROKER], given).env).toEqual({ ARCADE_MQTT_PASSWORD: 's3cret/' })
  })

  it('leaves other flags, and a missing value, alone', () => {
    const args = ['--mqtt-prefix=a:b@c', '--mqtt']
    expect(movePassword(args, {}).args).toEqual(args)
  })
})
