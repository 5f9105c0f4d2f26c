/** Headings as `plain` spells them, the more telling first. */
const HEADINGS = {
  preferredGiven:
    'preferredfirstname preferredgivenname preferredforename preferredfirst preferredname preferred chosenname knownas goesby nickname rufname prenomdusage prenomusuel prenomprefere nombrepreferido nombresocial roepnaam',
  preferredFamily: 'preferredlastname preferredsurname preferredfamilyname preferredlast nomdusage',
  given:
    'firstname givenname forename firstnames givennames forenames first given fname christianname vorname vornamen prenom prenoms prenom1 nombredepila primernombre voornaam imie jmeno fornamn fornavn etunimi keresztnev prenume имя 名',
  family:
    'lastname familyname surname lastnames surnames last family lname nachname familienname zuname langname nomdefamille nomdenaissance apellidos apellido primerapellido apellido1 1apellido 1erapellido apellidopaterno cognome sobrenome apelido cognoms achternaam nazwisko prijmeni efternamn etternavn efternavn sukunimi vezeteknev фамилия 姓',
  secondFamily: 'segundoapellido apellido2 2apellido 2oapellido 2doapellido apellidomaterno',
  name: 'fullname displayname firstlast firstandlastname firstnamelastname vollername vollstandigername vorundnachname vornamenachname vornamename anzeigename nomcomplet prenomnom prenometnom nombrecompleto nombreyapellidos nombreyapellido nombresyapellidos nomecompleto imieinazwisko 姓名 氏名 이름',
  familyFirst:
    'lastfirst lastnamefirstname lastfirstname sortablename surnameforename surnamefirstname familygiven namevorname nachnamevorname nomprenom nometprenom nomprenoms apellidosnombre apellidosynombre apellidosynombres apellidosnombres',
  /** A whole name, or whichever half has no column of its own. */
  looseName: 'name names namen nom noms nombre nombres nome naam namn navn',
  class:
    'class classname homeroom reggroup registrationgroup reg form formgroup tutorgroup section sectionname klasse lerngruppe classe division clase grupo group groups groupname gruppe groupe klas klasa turma trida 班级',
  id: 'sourcedid sisuserid sisid upn number idnumber id userid uniqueid admissionnumber admissionno adno identifier ine identifiant matricule nia matricula expediente',
  role: 'role roles usertype type rolle profil rol perfil tipo fonction',
  status: 'status enrollmentstatus enrolmentstatus enrollstatus statut etat estado',
  enabled: 'enableduser enabled active isactive enrolled aktiv actif activo',
  deleted: 'deleted isdeleted inactive archived suspended withdrawn geloscht supprime eliminado',
  other:
    'username user usernames login loginid email emails emailaddress mail password dob dateofbirth birthdate gender sex grade gradelevel year age no nr n score phone benutzername benutzer passwort geburtsdatum geschlecht nomdutilisateur motdepasse datedenaissance courriel usuario nombredeusuario correo contrasena fechadenacimiento teacher teachername parent parentname guardian',
}

export type Field = keyof typeof HEADINGS

export interface Heading {
  field: Field
  /** Of two columns for one field, the lower is used. */
  rank: number
}

const PUPIL =
  'students?|pupils?|child(?:ren)?s?|learners?|schuler(?:in(?:nen)?)?s?|schueler(?:in)?|kind(?:es|er)?|eleves?|etudiante?s?|enfants?|alumn[oa]s?a?|estudiantes?'
const OF_PUPIL = new RegExp(`^(?:${PUPIL})$|(?:des|der|del?|dela|of|ofthe)?(?:${PUPIL})$`)
const PUPILS_OWN = new RegExp(`^(?:${PUPIL})`)
const LEGAL = /^(legal|official)|(legal|officiel)$/

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([field, spellings]) =>
    spellings
      .split(' ')
      .map((spelling, rank) => [plain(spelling), { field: field as Field, rank }] as const),
  ),
)

/** Lower case, without accents, spaces or punctuation. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** Only a whole heading counts, so "Teacher name" and "Parent surname" are never the pupil's. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > 80) return undefined
  return lookUp(plain(cell)) ?? lookUp(plain(cell.replace(/[([].*[)\]]/, '')))
}

function lookUp(text: string): Heading | undefined {
  if (text === '') return undefined
  const exact = KNOWN.get(text)
  if (exact) return exact
  for (const rest of [text.replace(PUPILS_OWN, ''), text.replace(OF_PUPIL, '')]) {
    if (rest === text) continue
    if (rest === '') return { field: 'looseName', rank: -50 }
    const own = lookUp(rest)
    if (own) return { field: own.field, rank: own.rank - 100 }
  }
  const legal = LEGAL.test(text) ? lookUp(text.replace(LEGAL, '')) : undefined
  return legal && { field: legal.field, rank: legal.rank + 50 }
}

const NAME_FIELDS: Field[] = [
  'preferredGiven',
  'given',
  'family',
  'name',
  'familyFirst',
  'looseName',
]

export function isNameField(field: Field | undefined): boolean {
  return field !== undefined && NAME_FIELDS.includes(field)
}

/** Such a column is never shown or kept, even if it is chosen by mistake. */
export function isSecret(heading = ''): boolean {
  return /passw|kennwort|motdepasse|contrasena|birth|^dob$|geburtsd|datedenaissance|nacimiento/.test(
    plain(heading),
  )
}

const HEADER_WITHIN_ROWS = 40

/** How much a row is like a header: 0 for not at all. One that has a name column beats any other. */
export function headerScore(cells: string[]): number {
  const fields = cells.flatMap((cell) => headingOf(cell)?.field ?? [])
  if (fields.some(isNameField)) return 1000 + fields.length
  // Alone, "Nia" and "Reg" are children.
  if (fields.length === 1 && cells.some((cell) => /^(nia|ine|reg)$/i.test(cell))) return 0
  return fields.length * 2 > cells.filter(Boolean).length ? fields.length : 0
}

export function findHeader(rows: string[][]): { index: number; score: number; hasNames: boolean } {
  const scores = rows.slice(0, HEADER_WITHIN_ROWS).map((cells, index) => {
    const score = headerScore(cells)
    // Further down, "Student" beside a name is a role, and "N" a mark.
    const isData = cells.some((cell) => /^[\d./-]+$|@/.test(cell)) && score < 1002
    const isWide = cells.filter(Boolean).length > 1
    const isRole =
      isWide &&
      score === 1001 &&
      cells.some((cell) => OF_PUPIL.test(plain(cell)) && rows[index + 1]?.includes(cell))
    return isRole || (isData && index > 0) || (score === 1 && index > 0 && isWide) ? 0 : score
  })
  const score = Math.max(0, ...scores)
  return { index: score === 0 ? -1 : scores.indexOf(score), score, hasNames: score > 1000 }
}
