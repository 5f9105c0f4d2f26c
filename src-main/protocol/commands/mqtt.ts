import { z } from 'zod'
import { MAX_BROKER_PASSWORD_LENGTH, MAX_BROKER_URL_LENGTH, MAX_TOPIC_PREFIX_LENGTH } from '../mqtt'
import { command } from './command'

export const mqttCommands = [
  command('mqtt-set', {
    /** Null turns the bridge off and forgets the password. */
    url: z.string().max(MAX_BROKER_URL_LENGTH).nullable(),
    prefix: z.string().max(MAX_TOPIC_PREFIX_LENGTH).optional(),
    /** Left out, the saved one stays, unless the URL has changed. */
    password: z.string().max(MAX_BROKER_PASSWORD_LENGTH).optional(),
  }),
] as const

export type MqttCommand = z.infer<(typeof mqttCommands)[number]>
