/** The word list is loaded on first use, so that it costs the start nothing. */
export async function isRude(text: string): Promise<boolean> {
  const { RegExpMatcher, englishDataset, englishRecommendedTransformers } =
    await import('obscenity')
  const matcher = new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  })
  // Letters spelt out one by one are read as a word. Whole words are not joined: "Ana Lee" is fine.
  const joined = text.replace(/(?<=(?:^|[^\p{L}])\p{L})[ ._-]+(?=\p{L}(?:$|[^\p{L}]))/gu, '')
  return [text, joined].some((each) => matcher.hasMatch(each.replace(INNOCENT, ' ')))
}

/** Real names that hold a rude word. */
const INNOCENT =
  /\b(?:analisa|analise|analia|annalise|anusha|anushka|anush|assad|assia|assaf|cumberbatch|cummings|cummins|dickens|dickinson|dickson|dikshit|hancock|harshit|harshita|kshitij|penistone|shital|titus)\b/giu

/** Three letters can hint at what the word list knows only spelt out. */
const RUDE_INITIALS = new Set(
  'ARS ASS AZZ BUM CNT COC COK COX CUM DIC DIK DIX FAG FAP FCK FKU FUC FUK FUQ FUX HOE JAP JIZ KKK KUM KYS NGR NIG NOB NZI PIS POO SEX SHT STD TIT VAG WOG WOP WTF XXX'.split(
    ' ',
  ),
)

export async function areRudeInitials(initials: string): Promise<boolean> {
  return RUDE_INITIALS.has(initials) || isRude(initials)
}
