import { isStat } from '../../words/stats'
import type { Vocabulary } from '../../words/vocabulary'
import { isProperties, type Properties } from './parse'

/** Keys under which a database or a virtual tabletop keeps a record's own properties. */
const WRAPPERS = ['system', 'data', 'fields', 'attributes', 'properties', 'stats']
const MOST_PAIRS = 40

function pairOf(member: unknown): unknown[] {
  if (typeof member === 'string') return member.split(/: (.*)/s, 2)
  if (!isProperties(member)) return []
  const [only, ...others] = Object.entries(member)
  if (only && others.length === 0 && only[0] !== 'name') return only
  return [member.name ?? member.key ?? member.label, member.value ?? member.text ?? '']
}

/** `[{ name: "range", value: "Touch" }]` and `["Range: Touch"]` are `{ range: "Touch" }`, under a lone key too. */
function asProperties(vocabulary: Vocabulary, value: unknown): Properties | undefined {
  if (isProperties(value)) {
    const [only, ...others] = Object.values(value)
    return (others.length === 0 && Array.isArray(only) && asProperties(vocabulary, only)) || value
  }
  const pairs = Array.isArray(value) && value.length <= MOST_PAIRS ? value.map(pairOf) : []
  const arePairs =
    pairs.every(([key, held]) => typeof key === 'string' && held !== undefined) &&
    pairs.some(([key]) => isStat(vocabulary.meaningOf(String(key))))
  return arePairs ? Object.fromEntries(pairs) : undefined
}

/** What stands beside a wrapper is the program's own bookkeeping, but for the name. */
export function unwrapped(vocabulary: Vocabulary, given: Properties): Properties {
  const data = asProperties(vocabulary, given) ?? given
  const key = WRAPPERS.find((each) => isProperties(data[each]))
  if (!key) return data
  const isOwn = ([name, value]: [string, unknown]) =>
    key === 'system' ? name === 'name' : typeof value !== 'object' || (name !== key && vocabulary.meaningOf(name))
  return { ...Object.fromEntries(Object.entries(data).filter(isOwn)), ...(data[key] as Properties) }
}

/** A record may keep its level, range, duration or text in a part of its own, under any key. So may it its name. */
export function flattened(vocabulary: Vocabulary, given: Properties): Properties {
  const { meaningOf } = vocabulary
  const data = unwrapped(vocabulary, given)
  const isNamed = vocabulary.headerFor('name', Object.keys(data))
  const isNew = (key: string) => !(key in data) && !(isNamed && meaningOf(key) === 'name')
  const isTelling = (key: string) =>
    isNew(key) && (isStat(meaningOf(key)) || (meaningOf(key) === 'text' && key !== 'text'))
  const holdsDetails = (key: string, value: object | null) =>
    /^details$/i.test(key) || (key === 'spell' && !vocabulary.headerFor('name', Object.keys(value ?? {})))
  const parts = Object.entries(data).map(([key, value]) => {
    const inner =
      typeof value === 'object' && (!meaningOf(key) || holdsDetails(key, value))
        ? asProperties(vocabulary, value)
        : undefined
    return { key, value, inner, isTelling: Object.keys(inner ?? {}).some(isTelling) }
  })
  const areHalves = !isNamed && parts.some((part) => part.isTelling)
  return Object.fromEntries(
    parts.flatMap(({ key, value, inner, isTelling: isOwn }) =>
      inner && (isOwn || areHalves) ? Object.entries(inner).filter(([own]) => isNew(own)) : [[key, value]],
    ),
  )
}
