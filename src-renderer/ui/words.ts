import { computed, ref } from 'vue'
import { translator, type Translate } from '../../src-main/protocol/words'

const language = ref('en')
const translate = computed(() => translator(language.value))

/** Every view from the host names the language. */
export function setLanguage(code: string): void {
  if (code === language.value) return
  language.value = code
  document.documentElement.lang = code
}

/**
 * A message in the current language. Call it while drawing, or inside a `computed`: a sentence
 * that is worked out once and kept would stay in the old language after a change.
 */
export const t: Translate = (key, values) => translate.value(key, values)

/** A message that has to be kept for a while. It is called when drawn, and so follows the language. */
export type Sentence = () => string

/** "1, 2 and 3", or as a `unit` list, "1, 2, 3". */
export function listOf(
  items: (string | number)[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(t('locale'), { type }).format(items.map(String))
}

/** The computer's own form of the language, such as `en-US`, for dates as a teacher writes them. */
export function localLocale(): string {
  return navigator.languages.find((each) => each.split('-')[0] === language.value) ?? t('locale')
}
