import type { SkippedRow } from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import type { Field } from './headings'
import { couldBeName, joinName, looksLikeFullName, splitName } from './names'
import { hasWord, plain } from './word-lists'

/** Of text as `plain` spells it. It only spares a question: a role counts as a pupil's by the pupil words. */
export const ADULT =
  /teacher|staff|admin|aide|assistant|proctor|observer|designer|instructor|manager|principal|faculty|guardian|parent|relative|mother|father|^ta$|tutor|lehr|eltern|erziehung|enseignant|prof|responsable|tuteur|docente|maestr|padre|madre|lecturer|substitute|contact|carer/
const LEFT =
  /delet|inactiv|inaktiv|withdr|left|leaver|dropped|transferred|archiv|suspend|disabled|graduated|unenrol|notenrol|former|geloscht|abgemeldet|ausgeschieden|abgang|inactif|supprim|radie|sorti|baja|eliminad|retirad/
const NO = /^(false|f|no|n|0|nein|falsch|non|faux|falso)$/
const YES = /^(true|t|yes|y|1|x|ja|wahr|oui|vrai|si|verdadero)$/
const NO_DATE = /^(none|null|never|active|current|keine?|aucune?|ningun[oa])$/
const TEST_PUPIL =
  /^(test(student|pupil|user|schuler(in)?|teilnehmer(in)?)|(student|schuler(in)?|etudiant|eleve)test|(estudiante|alumno)deprueba|deprueba(estudiante|alumno)|test(etudiant|eleve))$/

const words = (list: string): string => `(?:${list.replaceAll(' ', '|').replaceAll('_', ' ')})`
const TOTAL = words(
  'totals? subtotal grand_total sum count average averages mean median class_average overall points points_possible date due_date max_points gesamt insgesamt summe anzahl durchschnitt mittelwert punkte datum moyenne effectif totale promedio puntos fecha',
)
const REMARK = words(
  'printed generated exported created report page end_of number_of total source confidential gedruckt erstellt exportiert seite stand anzahl gesamt imprimé édité exporté généré nombre_d impreso generado exportado página',
)
const TITLE = words(
  'class classes list roster register year grade room period group form section school pupils students names teacher klasse klassenliste schülerliste namensliste liste schule schuljahr schüler classe école élèves clase lista listado grupo curso colegio alumnos estudiantes boys girls',
)
const IS_TOTAL = new RegExp(`^${TOTAL}[^\\p{L}]*$`, 'iu')
const IS_REMARK = new RegExp(
  `^${REMARK}(?!\\p{L})(.*\\d| (by|on|from|list|report|von|am|par|le|por|el)\\b)|^\\d+ ${TITLE}$|^(#|//|©)|:( |$)|^[-=*]{2,} .* [-=*]{2,}$`,
  'iu',
)
const ENDS_IN_SURNAME =
  / (schüler|schule|klasse|liste|lista|classe|clase|grade|room|form|year|boys|roster|register|teacher|period|curso)$/iu
const HAS_TITLE_WORD = new RegExp(`(?<![\\p{L}'’-])${TITLE}(?!\\p{L})`, 'iu')

export function roleOf(cell: string): 'pupil' | 'adult' | 'unknown' {
  if (ADULT.test(plain(cell))) return 'adult'
  return cell === '' || hasWord('pupil', cell) ? 'pupil' : 'unknown'
}

export function isMarkedAsLeft(cell: (field: Field) => string): boolean {
  return (
    LEFT.test(plain(cell('status'))) ||
    NO.test(plain(cell('enabled'))) ||
    YES.test(plain(cell('deleted')))
  )
}

/** Whether a leaving date has passed. Undefined where that depends on how it is read, as 03/04 may. */
export function hasPassed(date: string, nowAt: number): boolean | undefined {
  if (NO_DATE.test(plain(date))) return false
  if (!/\d/.test(date)) return /\p{L}{4}/u.test(date) ? undefined : false
  const [a = NaN, b = NaN, c = NaN] = date.match(/\d+/g)?.map(Number) ?? []
  // Some systems write a year such as 0000 or 1900 for "none".
  if (Math.max(a, c) === 0 || [a, c].some((year) => year > 31 && year >= 1000 && year < 1971))
    return false
  const year = c < 100 ? 2000 + c : c
  const readings = a > 31 ? [[a, b, c] as const] : [[year, b, a] as const, [year, a, b] as const]
  const verdicts = readings
    .filter(([year, month, day]) => year > 0 && month <= 12 && day <= 31)
    .map(([year, month, day]) => new Date(year, month - 1, day + 1).getTime() <= nowAt)
  return new Set(verdicts).size === 1 ? verdicts[0] : undefined
}

export function isTotalOrRemark(text: string): boolean {
  return IS_TOTAL.test(text) || IS_REMARK.test(text)
}

/** For a line that stands alone. "Pupil 7" may well be a pupil; "Class 7" is not. */
export function isTitle(text: string): boolean {
  return HAS_TITLE_WORD.test(text) || /^\d{1,2} ?\p{L}$|\b20\d\d\b/u.test(text)
}

/** Such as "Class 4A", and not "Class list". */
export function isClassTitle(text: string): boolean {
  return /^(class|form|group|klasse|classe|clase|grupo):? \S*\d\S*( \p{L})?$/iu.test(text)
}

/** A title word that is also a family name, in a line that has the form of a name. */
export function mayBeSurname(text: string): boolean {
  const name = joinName(splitName(text))
  return (
    looksLikeFullName(name) &&
    ENDS_IN_SURNAME.test(name) &&
    !HAS_TITLE_WORD.test(name.replace(ENDS_IN_SURNAME, ''))
  )
}

export function notAName(name: string): SkippedRow['code'] | undefined {
  if (!couldBeName(name)) return 'no-name'
  if (TEST_PUPIL.test(plain(name))) return 'test-pupil'
  if (/^(mr|mrs|ms|miss|mx|dr|herr|frau|mme|madame|monsieur|sra|señora?)\.? /i.test(name))
    return 'adult'
  if (name.length > MAX_NAME_LENGTH) return 'long-name'
  return undefined
}
