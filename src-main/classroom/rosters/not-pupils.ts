import type { SkippedRow } from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import { plain, type Field } from './headings'
import { couldBeName } from './names'

/** Of text as `plain` spells it. */
export const ADULT =
  /teacher|staff|admin|aide|assistant|proctor|observer|designer|instructor|manager|principal|faculty|guardian|parent|relative|mother|father|^ta$|tutor|lehr|eltern|erziehung|enseignant|prof|responsable|tuteur|docente|maestr|padre|madre/
const LEFT =
  /delet|inactiv|inaktiv|withdr|left|leaver|dropped|transferred|archiv|suspend|disabled|graduated|unenrol|notenrol|former|geloscht|abgemeldet|ausgeschieden|abgang|inactif|supprim|radie|sorti|baja|eliminad|retirad/
const NO = /^(false|f|no|n|0|nein|falsch|non|faux|falso)$/
const YES = /^(true|t|yes|y|1|x|ja|wahr|oui|vrai|si|verdadero)$/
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
const HAS_TITLE_WORD = new RegExp(`(?<![\\p{L}'’-])${TITLE}(?!\\p{L})`, 'iu')

/** Why a row's role or status rules it out. It never quotes the cell. */
export function ruledOut(cell: (field: Field) => string): SkippedRow['code'] | undefined {
  const role = plain(cell('role'))
  if (ADULT.test(role)) return 'staff'
  const isGone =
    LEFT.test(plain(cell('status'))) ||
    NO.test(plain(cell('enabled'))) ||
    YES.test(plain(cell('deleted')))
  return isGone ? 'left' : undefined
}

export function isTotalOrRemark(text: string): boolean {
  return IS_TOTAL.test(text) || IS_REMARK.test(text)
}

/** For a line that stands alone. "Pupil 7" may well be a pupil; "Class 7" is not. */
export function isTitle(text: string): boolean {
  return HAS_TITLE_WORD.test(text) || /^\d{1,2} ?\p{L}$|\b20\d\d\b/u.test(text)
}

export function notAName(name: string): SkippedRow['code'] | undefined {
  if (!couldBeName(name)) return 'no-name'
  if (TEST_PUPIL.test(plain(name))) return 'test-pupil'
  if (/^(mr|mrs|ms|miss|mx|dr|herr|frau|mme|madame|monsieur|sra|señora?)\.? /i.test(name))
    return 'adult'
  if (name.length > MAX_NAME_LENGTH) return 'long-name'
  return undefined
}
