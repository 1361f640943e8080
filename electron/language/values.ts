import { distance } from 'fastest-levenshtein'
import type { Field, Value, Values } from '../../shared/fields'
import { listOf } from '../../shared/text'
import { namesOfField, spokenName } from '../rules/model/fields'
import { named, readName } from './names'
import { Scanner } from './scanner'
import { isSigned, unreadable, type Token } from './tokens'
import type { FieldChoice } from './vocabulary'

const YES = ['yes', 'y', 'on', 'true']
const NO = ['no', 'n', 'off', 'false']

/** The field whose name the words spell out from `ahead`, and how many words that takes. */
export function fieldAt(scanner: Scanner, fields: Field[], ahead = 0): { field: Field; length: number } | undefined {
  const isSpelt = (words: string[]) =>
    words.every((word, index) => {
      const token = scanner.peek(ahead + index)
      return token?.kind === 'word' && token.key === word
    })
  const spelt = fields.flatMap((field) =>
    namesOfField(field)
      .map((name) => name.split(' '))
      .filter(isSpelt)
      .map(({ length }) => ({ field, length })),
  )
  return spelt.toSorted((a, b) => b.length - a.length)[0]
}

const isNumber = (token: Token | undefined) => token?.kind === 'word' && /^=?[-+−]?\d+$/.test(token.text)

/** A number as typed. With a sign it is a change, unless `=` comes first. */
export function readNumber(scanner: Scanner, label: string): number | string {
  const [token] = scanner.take()
  if (!token || !isNumber(token)) unreadable(`${label} needs a whole number${token ? `, not “${token.text}”` : ''}.`)
  const text = token.text.replace('−', '-')
  return isSigned(token) ? text : Number(text.replace('=', '')) || 0
}

/** Whether the words from `ahead` are a field with its value, and not more of an item such as `potion of health`. */
function startsField(scanner: Scanner, fields: Field[], ahead: number): boolean {
  const spelt = fieldAt(scanner, fields, ahead)
  if (!spelt) return false
  const end = ahead + spelt.length
  const next = scanner.peek(end)
  if (spelt.field.type === 'number') return isNumber(next)
  if (spelt.field.type !== 'toggle') return next?.kind === 'word' || next?.kind === 'quoted'
  return next?.kind !== 'word' || [...YES, ...NO].includes(next.key) || fieldAt(scanner, fields, end) !== undefined
}

/** Words and commas up to the next field. */
function readItems(scanner: Scanner, fields: Field[]): string[] {
  const readPhrase = () => scanner.phrase((_, ahead) => startsField(scanner, fields, ahead))
  const items: string[] = []
  do {
    const item = readPhrase()
    items.push(scanner.skip('colon') ? `${item}: ${readPhrase()}` : item)
  } while (scanner.skip('comma') && !scanner.done && !startsField(scanner, fields, 0))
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
      return readNumber(scanner, field.label)
    case 'choice': {
      const likely = field.options.map(({ id, label }) => named(id, id, label))
      const others = field.options.map(({ id, label }) => named(id, label))
      return readName(scanner, { noun: `choice for “${spokenName(field)}”`, likely, others }).id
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

/** One letter out, or the same letters in another order. */
const isSlipFor = (typed: string, name: string) =>
  typed.length > 2 && (distance(typed, name) === 1 || [...typed].sort().join() === [...name].sort().join())

/** A number of the GM's own naming, such as `sanity 12`. One that is nearly a field's name is more likely a slip. */
function readExtra(scanner: Scanner, fields: Field[]): [string, Value] {
  const isQuoted = scanner.peek()?.kind === 'quoted'
  const key = scanner.phrase(isNumber).toLowerCase()
  const words = key.split(' ')
  const swallowed = fields.find((field) => field.type === 'toggle' && words.length > 1 && words.includes(field.key))
  const meant = swallowed ?? fields.find((field) => namesOfField(field).some((name) => isSlipFor(key, name)))
  if (meant && !isQuoted)
    unreadable(
      `“${key}” is not a field. Did you mean ${spokenName(meant)}? For a number of your own, put its name in quotes.`,
    )
  if (!isNumber(scanner.peek()))
    unreadable(`“${key}” is not a field, and as a number of your own it needs a whole number after it.`)
  return [key, readNumber(scanner, key)]
}

/** Pairs of a field and its value, to the end of the line. `open` allows numbers of the GM's own. */
export function readValues(scanner: Scanner, { fields, offered = fields, open }: FieldChoice): Values {
  const pairs: [string, Value][] = []
  for (;;) {
    scanner.skip('comma')
    const unset = fields.filter((field) => !pairs.some(([key]) => key === field.key))
    scanner.suggest(
      unset
        .filter((field) => offered.some(({ key }) => key === field.key))
        .map((field) => ({ label: spokenName(field), hint: field.hint ?? field.label })),
    )
    const token = scanner.peek()
    if (!token) return Object.fromEntries(pairs)

    const spelt = fieldAt(scanner, fields)
    const started = token.kind === 'word' ? fields.filter((field) => spokenName(field).startsWith(token.key)) : []
    const fitting = started.filter(({ type }) => (type === 'number') === isNumber(scanner.peek(1)))
    const field = spelt?.field ?? (fitting.length === 1 ? fitting[0] : undefined)
    if (field) {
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
    } else if (open && (fitting.length === 0 || token.key === 'max') && token.kind !== 'colon')
      pairs.push(readExtra(scanner, fields))
    else {
      const choices = listOf((started.length > 0 ? started : offered).map(spokenName), 'or')
      unreadable(`“${token.text}” is not one field. Try ${choices}, or put a name that holds it in quotes.`)
    }
  }
}
