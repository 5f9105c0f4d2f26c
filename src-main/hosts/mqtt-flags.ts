import { InvalidArgumentError, type Command } from 'commander'
import { parseBroker, parsePrefix, PREFIX_HINT, URL_HINT, type Broker } from '../remote/mqtt/broker'

export interface MqttFlags {
  mqtt?: Broker
  mqttPrefix?: string
}

export function addMqttFlags(command: Command): Command {
  function broker(value: string): Broker {
    // Commander's own complaint would quote the value, password and all.
    const { url, password } = parseBroker(value) ?? command.error(`error: --mqtt: ${URL_HINT}`)
    return { url, password: password ?? process.env.ARCADE_MQTT_PASSWORD }
  }

  return command
    .option(
      '--mqtt <URL>',
      'bridge to Blynk or an MQTT broker; password: ARCADE_MQTT_PASSWORD',
      broker,
    )
    .option('--mqtt-prefix <PREFIX>', 'put this before every MQTT topic', prefix)
}

/** Anyone on the computer can read a command line, so the password travels apart. */
export function mqttEnvironment({ mqtt }: MqttFlags): NodeJS.ProcessEnv {
  return { ARCADE_MQTT_PASSWORD: mqtt?.password }
}

function prefix(value: string): string {
  const parsed = value.startsWith('--') ? undefined : parsePrefix(value)
  if (parsed === undefined) throw new InvalidArgumentError(PREFIX_HINT)
  return parsed
}
