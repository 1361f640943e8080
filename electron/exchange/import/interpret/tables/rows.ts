import type { Row } from '../../../../../shared/library'
import { LIMITS } from '../../../../../shared/limits'
import type { FormulaWords } from '../../../../rules/notation/parse-formula'
import { headersIn, HEADING, isUnlabelled, type Consequences, type FoundRecord } from '../../read/findings'
import { readAmount, readDuration } from '../../words/amounts'
import {
  caseFor,
  firstWords,
  isBareName,
  isSentence,
  keyAsWords,
  nameAndText,
  splitLead,
  type Wording,
} from '../../words/names'
import { groupedBy, mostly, sampleOf } from '../../words/shares'
import { speaksOfMishaps } from '../../words/titles'
import { isGenericHeader, type Vocabulary } from '../../words/vocabulary'
import { columnHeals } from '../spells/effects'

/** All of a row but its rolls. */
export type RowContent = Omit<Row, 'min' | 'max'>

/** A Damage column is the caster's, unless the row names someone else whose dice they may be. */
const NAMES_ANOTHER = /\b(?:all(?:y|ies)|friends?|foes?|enem(?:y|ies)|targets?|bystanders?|creatures?|attacks)\b/i

/** The column that names the rows: by its header, or as a short one before a longer. */
function nameHeader({ meaningOf, headerFor }: Vocabulary, records: FoundRecord[]): string | undefined {
  const headers = headersIn(records)
  if (headers.length === 1) return undefined
  const sample = sampleOf(records)
  const wordings = headers.filter((header) => !/^(?:duration|damage)$/.test(meaningOf(header) ?? ''))
  function namesRows(header: string, index: number): boolean {
    const own = sample.map(({ cells }) => cells.get(header) ?? '')
    const mayName = index === 0 ? meaningOf(header) !== 'text' : speaksOfMishaps(header)
    const hasLonger = ({ cells }: FoundRecord) =>
      [...cells.values()].some(({ length }) => length > (cells.get(header)?.length ?? 0))
    return (
      (mayName || (index === 0 && mostly(own, isBareName))) &&
      mostly(own, (cell) => /^[^.]{1,48}[.!]?$/.test(cell)) &&
      new Set(own).size >= own.length * 0.75 &&
      mostly(sample, hasLonger)
    )
  }
  return headerFor('name', headers) ?? (wordings.length > 1 ? wordings.find(namesRows) : undefined)
}

/** A record's own name, its wording, and any timer or damage that has a column. */
function partsOf({ meaningOf }: Vocabulary, { cells }: FoundRecord, named: string | undefined, words: FormulaWords) {
  const filled = [...cells].filter(
    ([header, cell]) => cell && header !== HEADING && header !== named && !/^_?(?:id|key|img|slug|url)$/.test(header),
  )
  const cellFor = (meaning: string) => filled.find(([header]) => meaningOf(header) === meaning)
  const [lasting, dealt] = [cellFor('duration'), cellFor('damage')]
  const name = cells.get(named ?? '') ?? ''
  const duration = lasting && readDuration(lasting[1], words)
  const whole = filled.map(([, cell]) => cell).join('\n')
  const isWound = dealt && columnHeals(dealt[1], name, whole) === false && !NAMES_ANOTHER.test(`${name} ${whole}`)
  const damage = isWound ? readAmount(dealt[1], words) : undefined
  const prose = filled.filter((cell) => !(cell === lasting && duration?.exact) && !(cell === dealt && damage?.exact))
  const unclaimed = prose.filter(([header]) => (meaningOf(header) ?? 'name') === 'name')
  const main =
    prose.find(([header]) => meaningOf(header) === 'text') ??
    unclaimed.find(([, cell]) => isSentence(cell)) ??
    unclaimed[0]
  const others = prose
    .filter((cell) => cell !== main)
    .map(([header, cell]) =>
      isGenericHeader(header) || isUnlabelled(header) ? cell : `${keyAsWords(header)}: ${cell}`,
    )
  const columns: Consequences = {
    ...(duration && duration.value !== 'instant' && { duration: duration.value }),
    ...(damage && damage.value !== '0' && { damage: damage.value }),
  }
  const isName = name.length <= LIMITS.name
  return {
    name: isName ? name.replace(/\s+/g, ' ') : '',
    wording: [!isName && name, main?.[1]].filter(Boolean).join('\n'),
    others,
    columns,
  }
}

/** An opening that many rows share, such as `Severe:`, is a grade and not a name. It stays in their text. */
function wordingsFor(rows: { wording: string; bold?: string }[]): Wording[] {
  const leads = rows.map(({ wording, bold }) => splitLead(wording, bold))
  const sharers = groupedBy(
    leads.flatMap((lead) => lead ?? []),
    ({ name }) => name,
  )
  return rows.map(({ wording, bold }, index) => {
    const lead = leads[index]
    const texts = (lead && sharers.get(lead.name)) ?? []
    const isGrade = !bold && texts.length >= Math.min(3, Math.max(2, rows.length)) && texts[0]?.text !== texts[1]?.text
    if (!lead || !isGrade) return lead ?? nameAndText(wording)
    const again = splitLead(lead.text)
    return { name: again?.name === lead.name ? firstWords(again.text) : nameAndText(lead.text).name, text: wording }
  })
}

/** Each record as a row, or `undefined` where it has no wording. */
export function rowContents(
  vocabulary: Vocabulary,
  records: FoundRecord[],
  words: FormulaWords,
): (RowContent | undefined)[] {
  const named = nameHeader(vocabulary, records)
  const parts = records.map((record) => ({ ...partsOf(vocabulary, record, named, words), bold: record.bold }))
  const wordings = wordingsFor(
    parts.map(({ name, wording, others, bold }) => ({ wording: name ? '' : wording || (others[0] ?? ''), bold })),
  )
  const names = parts.map(({ name }, index) => name || (wordings[index]?.name ?? ''))
  const cased = caseFor(names)
  return parts.map(({ name, wording, others, columns }, index) => {
    const text = [name || !wording ? wording : wordings[index]?.text, ...others].filter(Boolean).join('\n')
    // A dash holds a place in a list. Only beside a roll does it say that nothing happens.
    const isFiller = !records[index]?.roll && !/[\p{L}\d]/u.test(names[index] + text)
    return names[index] && !isFiller
      ? { name: cased(names[index]), text, ...columns, ...records[index]?.consequences }
      : undefined
  })
}
