import type { Field, Value, Values } from '../../shared/fields'
import { listOf } from '../../shared/text'
import { named, readName } from './names'
import type { Scanner } from './scanner'
import { integerOf, isInteger, nameKey, unreadable } from './tokens'

const YES = ['yes', 'y', 'on', 'true']
const NO = ['no', 'n', 'off', 'false']

const spoken = (field: Field) =>
  field.aliases?.[0] && /\./.test(field.key)
    ? field.aliases[0]
    : field.key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

const phrasesOf = (field: Field) =>
  [spoken(field), field.label, ...(field.aliases ?? [])].map((phrase) => nameKey(phrase).split(' '))

/** The field whose name the words spell out from `ahead`, and how many words that takes. */
export function fieldAt(scanner: Scanner, fields: Field[], ahead = 0): { field: Field; length: number } | undefined {
  const spelt = (words: string[]) =>
    words.every((word, index) => {
      const token = scanner.peek(ahead + index)
      return token?.kind === 'word' && token.key === word
    })
  return fields
    .flatMap((field) =>
      phrasesOf(field)
        .filter(spelt)
        .map(({ length }) => ({ field, length })),
    )
    .toSorted((a, b) => b.length - a.length)[0]
}

/** Words and commas up to the next field's name. */
function readItems(scanner: Scanner, fields: Field[]): string[] {
  const items: string[] = []
  do {
    let item = scanner.phrase((_, ahead) => fieldAt(scanner, fields, ahead) !== undefined)
    if (scanner.skip('colon'))
      item += `: ${scanner.phrase((_, ahead) => fieldAt(scanner, fields, ahead) !== undefined)}`
    items.push(item)
  } while (scanner.skip('comma') && !scanner.done)
  return items.filter(Boolean)
}

function readValue(scanner: Scanner, field: Field, fields: Field[]): Value {
  const token = scanner.peek()
  switch (field.type) {
    case 'toggle': {
      const said = token && [...YES, ...NO].includes(token.key) ? scanner.take()[0] : undefined
      return !NO.includes(said?.key ?? '')
    }
    case 'number':
      if (!token || !isInteger(token))
        unreadable(`${field.label} needs a whole number${token ? `, not “${token.text}”` : ''}.`)
      scanner.take()
      return integerOf(token)
    case 'choice': {
      const [ids, labels] = [
        field.options.map(({ id, label }) => named(id, id, label)),
        field.options.map(({ id, label }) => named(id, label)),
      ]
      return readName(scanner, { noun: `choice for “${spoken(field)}”`, likely: ids, others: labels }).id
    }
    case 'text':
      if (!token) unreadable(`${field.label} needs a value.`)
      // A spell's text is prose, in which any word may turn up.
      return field.key === 'text' && token.kind !== 'quoted' ? scanner.rest() : readItems(scanner, fields).join(', ')
    case 'list': {
      const items = readItems(scanner, fields)
      return items.length === 1 && items[0]?.toLowerCase() === 'none' ? [] : items
    }
  }
}

/** A number of the GM's own naming, such as `hp 12` or `max hp 14`. */
function readExtra(scanner: Scanner): [string, number] {
  const key = scanner.phrase(isInteger).toLowerCase()
  const token = scanner.peek()
  if (!token || !isInteger(token)) unreadable(`“${key}” needs a whole number after it.`)
  scanner.take()
  return [key, integerOf(token)]
}

function guessField(scanner: Scanner, fields: Field[]): Field {
  const word = scanner.peek()?.key ?? ''
  const fits = word ? fields.filter((field) => spoken(field).startsWith(word)) : []
  const [only] = fits
  if (only && fits.length === 1) return only
  const offered = (fits.length > 0 ? fits : fields).map(spoken)
  return unreadable(
    `“${scanner.peek()?.text}” is not one field. Try ${listOf(offered, 'or')}, or put a name that holds it in quotes.`,
  )
}

/** Pairs of a field and its value, to the end of the line. */
export function readValues(scanner: Scanner, { fields, open }: { fields: Field[]; open: boolean }): Values {
  const pairs: [string, Value][] = []
  for (;;) {
    scanner.skip('comma')
    const unset = fields.filter((field) => !pairs.some(([key]) => key === field.key))
    scanner.suggest(unset.map((field) => ({ label: spoken(field), hint: field.hint ?? field.label })))
    if (scanner.done) return Object.fromEntries(pairs)
    const spelt = fieldAt(scanner, fields)
    if (!spelt && open && scanner.peek()?.kind === 'word') {
      pairs.push(readExtra(scanner))
      continue
    }
    const field = spelt?.field ?? guessField(scanner, fields)
    scanner.take(spelt?.length ?? 1)
    scanner.skip('colon')
    pairs.push([
      field.key,
      readValue(
        scanner,
        field,
        unset.filter((other) => other !== field),
      ),
    ])
  }
}
