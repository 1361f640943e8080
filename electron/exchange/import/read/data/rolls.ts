import { diceOfHeader } from '../../words/dice'
import { parseRanges, splitRoll } from '../../words/ranges'
import { mostly, sampleOf, shareOf } from '../../words/shares'
import { HEADING, TEXT, type FoundRecord, type Reader } from '../findings'
import { namesRolls } from '../grid-layout'

const asRange = (cell: string) => cell.replace(/^(\d+), (\d+)$/, '$1 to $2')

/** Each row's share of the rolls by its weight, or the roll with which its wording opens. */
function takeUnlabelledRolls(records: FoundRecord[], keys: string[]): void {
  const weight = keys.find((key) => /^weight$/i.test(key)) ?? ''
  if (records.every(({ cells }) => /^[1-9]\d{0,3}$/.test(cells.get(weight) ?? ''))) {
    let total = 0
    for (const record of records) {
      record.roll = `${total + 1} to ${(total += Number(record.cells.get(weight)))}`
      record.cells.delete(weight)
    }
    return
  }
  const partsOf = ({ cells }: FoundRecord) => splitRoll(cells.get(TEXT) ?? '')
  if (shareOf(sampleOf(records), (record) => partsOf(record).roll) < 0.9) return
  for (const record of records) {
    const { roll, rest } = partsOf(record)
    record.roll = roll
    if (roll) record.cells.set(TEXT, rest)
  }
}

/** Under any key, numbers that start at 1 and rise from row to row are rolls. */
function areRising(sample: FoundRecord[], key: string): boolean {
  const rolls = sample.map(({ cells }) => parseRanges(asRange(cells.get(key) ?? ''))?.[0])
  const rises = rolls.every((roll, at) => roll && roll.min > (rolls[at - 1]?.max ?? -1))
  return rises && rolls.length > 2 && rolls[0]?.min === 1
}

/** Each row gives only the top of its range. */
function takeTops(records: FoundRecord[], key: string): void {
  let top = 0
  for (const record of records) {
    record.roll = `${top + 1} to ${(top = Number(record.cells.get(key)))}`
    record.cells.delete(key)
  }
}

/** Moves the rolls out of the cells: `roll`, `d100`, `min` and `max`, or a `range` that is a pair of numbers. */
export function takeRolls(reader: Reader, records: FoundRecord[]): string | undefined {
  const sample = sampleOf(records)
  const keys = [...(sample[0]?.cells.keys() ?? [])]
  const isSpell = keys.some(
    (key) => key !== HEADING && /^(?:rank|own|duration)$/.test(reader.vocabulary.meaningOf(key) ?? ''),
  )
  const holdsRolls = (key: string) => mostly(sample, ({ cells }) => parseRanges(cells.get(key) ?? ''))
  const isNamed = reader.vocabulary.headerFor('name', keys)
  const mayHold = (key: string) =>
    !isSpell &&
    (/^(?:range|number|num|no|id|index|value|result|start)$/i.test(key) || (!isNamed && /(?:I[Dd]|_id)$/.test(key)))
  const upper = keys.find((each) => /^(?:max|maximum|(?:up_?)?to|high|hi|end|upper)$|^roll_?max|^max_?roll/i.test(each))
  const others = keys.filter((each) => each !== upper)
  const key =
    [...others.filter(namesRolls), ...others.filter(mayHold)].find(holdsRolls) ??
    others.find((each) => !isSpell && each !== HEADING && !/weight|page/i.test(each) && areRising(sample, each))
  for (const record of key ? records : []) {
    const [low = '', high] = [key, upper].map((each) => record.cells.get(each ?? ''))
    const isOpen = upper && !high && record === records.at(-1) && /^\d+$/.test(low)
    record.roll = (isOpen ? `${low}+` : high ? `${low} to ${high}` : asRange(low)) || undefined
    for (const each of [key, upper]) record.cells.delete(each ?? '')
  }
  if (!key && !isSpell && upper && records.every(({ cells }) => /^\d+$/.test(cells.get(upper) ?? '')))
    takeTops(records, upper)
  else if (!key && !isSpell) takeUnlabelledRolls(records, keys)
  return key && diceOfHeader(key)
}
