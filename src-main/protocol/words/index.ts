import { IntlMessageFormat } from 'intl-messageformat'
import { en } from './en'

/** Every sentence of the product, in ICU MessageFormat. English is the pattern for other languages. */
export type Catalogue = typeof en

type KeysOf<Group> = {
  [Name in keyof Group & string]: Group[Name] extends string
    ? Name
    : `${Name}.${KeysOf<Group[Name]>}`
}[keyof Group & string]

/** The path to a message, such as `lcd.paused`. */
export type WordKey = KeysOf<Catalogue>
export type Values = Record<string, string | number | boolean | null>
export type Translate = (key: WordKey, values?: Values) => string

interface Messages {
  [name: string]: string | Messages | undefined
}

/** By language code. A message that a language lacks is given in English. */
export const CATALOGUES = new Map<string, Messages>([['en', en]])

export function translator(language: string): Translate {
  const formats = new Map<WordKey, IntlMessageFormat>()

  function compile(key: WordKey): IntlMessageFormat {
    const message = messageAt(CATALOGUES.get(language), key) ?? messageAt(en, key) ?? key
    const format = new IntlMessageFormat(message, language, undefined, { ignoreTag: true })
    formats.set(key, format)
    return format
  }

  return (key, values) => String((formats.get(key) ?? compile(key)).format(values))
}

export const english = translator('en')

function messageAt(messages: Messages | undefined, key: string): string | undefined {
  let found: Messages[string] = messages
  for (const name of key.split('.')) found = typeof found === 'object' ? found[name] : undefined
  return typeof found === 'string' ? found : undefined
}
