import type { Field } from '../../../../../shared/fields'
import { fold } from '../../../../../shared/text'
import { commonSpellFields } from '../../../../rules/magic/library-checks'
import { textField } from '../../../../rules/model/fields'
import type { Game } from '../../../../rules/model/game'

/** The header under which a spell is given the level of the heading above it. */
export const HEADING = 'Heading'

const MORE_ALIASES: Record<string, string[]> = {
  range: ['distance'],
  duration: ['lasts', 'dur'],
  damage: ['dmg'],
  tags: ['keywords', 'traits'],
  text: ['desc', 'effects', 'details', 'summary'],
}

/** What a column can fill in any game. */
export const COLUMN_FIELDS: Field[] = [
  textField('name', 'Name', { aliases: ['spell', 'spells', 'title', 'names'] }),
  ...commonSpellFields().map((field) => ({
    ...field,
    aliases: [...(field.aliases ?? []), ...(MORE_ALIASES[field.key] ?? [])],
  })),
  textField('extra', 'A line of the text', {
    aliases: [
      'school',
      'components',
      'casting time',
      'area',
      'area of effect',
      'target',
      'targets',
      'saving throw',
      'notes',
    ],
  }),
  textField('game', 'Game', { aliases: ['system'] }),
]

/** `spell_level`, `SpellLevel` and `Level (1-9):` are one header. */
export const headerKey = (header: string): string =>
  fold(header)
    .replace(/\([^()]*\)|[^\p{L}\d]/gu, '')
    .replace(/^spell(?=.{3})/, '')

const namesOf = (field: Field) => [field.key, field.label, ...(field.aliases ?? [])].map(headerKey)

export interface Match {
  field: Field
  /** By the field's own name, which outranks an alias. */
  proper: boolean
}

export function matcherFor(fields: Field[]): (header: string) => Match | undefined {
  const aliases = fields.flatMap((field) => namesOf(field).map((name) => [name, { field, proper: false }] as const))
  const proper = fields.flatMap((field) =>
    [field.key, field.label].map((name) => [headerKey(name), { field, proper: true }] as const),
  )
  const matches = new Map<string, Match>([...aliases, ...proper])
  return (header) => (header.length > 60 ? undefined : matches.get(headerKey(header)))
}

export const rankField = (game: Game): Field | undefined => game.spellFields.find(({ type }) => type === 'number')

const ORDINALS = 'cantrip first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
const NUMERALS = 'cantrips i ii iii iv v vi vii viii ix x'.split(' ')

/** `2`, `2.0`, `2nd`, `second`, `II` or `cantrip`. */
function ordinal(word: string): number | undefined {
  const digits = /^'?\+?(-?\d+)(?:[.,]0+|st|nd|rd|th|\.)?$/.exec(word)?.[1]
  if (/^\d(?:\.\d+)?e\+\d+$/.test(word)) return Number(word)
  const spelt = Math.max(ORDINALS.indexOf(word), NUMERALS.indexOf(word))
  return digits ? Number(digits) : spelt < 0 ? undefined : spelt
}

/** The words that spell lists use, whichever game they are for. */
export interface Vocabulary {
  /** The key of a column field, or `own` for a field that some game declares. */
  meaningOf(header: string): string | undefined
  /** The number in `3`, `8th` or `Level 2`. */
  rankIn(text: string): number | undefined
  /** The same, for a heading such as `3rd Level Spells`, which a bare number is not. */
  headingRank(text: string): number | undefined
}

export function vocabularyOf(games: readonly Game[]): Vocabulary {
  const common = matcherFor(COLUMN_FIELDS)
  const own = matcherFor(games.flatMap((game) => game.spellFields))
  const rankWords = new Set(games.flatMap((game) => rankField(game) ?? []).flatMap(namesOf))
  const wordsOf = (text: string) =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .split(/[\s:#*=_()–—]+|-(?!\d)|(?<=[a-z])-/)
      .filter((word) => word && !/^spells?$/.test(word))

  function rankIn(text: string) {
    const [word, ...more] = wordsOf(text).filter((each) => !rankWords.has(each))
    return word && more.length === 0 ? ordinal(word) : undefined
  }

  const isHeading = (text: string) =>
    text.length < 40 && wordsOf(text).some((word) => rankWords.has(word) || word.startsWith('cantrip'))

  return {
    meaningOf: (header) => common(header)?.field.key ?? (own(header) && 'own'),
    rankIn,
    headingRank: (text) => (isHeading(text) ? rankIn(text) : undefined),
  }
}
