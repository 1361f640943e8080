import type { Field } from '../../../../shared/fields'
import { fold } from '../../../../shared/text'
import { commonSpellFields } from '../../../rules/magic/library-checks'
import { textField } from '../../../rules/model/fields'
import type { Game } from '../../../rules/model/game'

const MORE_ALIASES: Record<string, string[]> = {
  range: ['distance', 'reach', 'rng', 'range text', 'range/area'],
  duration: ['lasts', 'dur'],
  damage: ['dmg'],
  tags: ['keywords', 'traits'],
  text: [
    'desc',
    'effects',
    'details',
    'summary',
    'entries',
    'body',
    'content',
    'full description',
    'short description',
  ],
}

const KEPT_AS_LINES = `school, components, component, material, materials, casting time, cast time, cast, time, area,
  area of effect, aoe, target, targets, saving throw, spell resistance, note, class, classes, sphere, traditions,
  higher level, higher levels, at higher levels, entries higher level, cost,
  mana, mana cost, cn, casting number, lore`.split(/,\s+/)

/** What a column can fill in any game. */
export const COLUMN_FIELDS: Field[] = [
  textField('name', 'Name', { aliases: ['spell', 'spells', 'title', 'names', 'name of spell', 'display name'] }),
  ...commonSpellFields().map((field) => ({
    ...field,
    aliases: [...(field.aliases ?? []), ...(MORE_ALIASES[field.key] ?? [])],
  })),
  textField('extra', 'Extra line', { aliases: KEPT_AS_LINES }),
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
  for (const [name, { field }] of aliases)
    if (!matches.has(`${name}s`)) matches.set(`${name}s`, { field, proper: false })
  // `Range/AoE` is a range.
  const byFirstPart = (header: string) => {
    const field = /^\w+ ?\/ ?\w+$/.test(header) && matches.get(headerKey(header.replace(/\/.*/, '')))?.field
    return field ? { field, proper: false } : undefined
  }
  return (header) => (header.length > 60 ? undefined : (matches.get(headerKey(header)) ?? byFirstPart(header)))
}

export const rankField = (game: Game): Field | undefined => game.spellFields.find(({ type }) => type === 'number')

const LOWEST = /^(?:cantrip|orison|rote)s?$/
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
const CARDINALS = 'zero one two three four five six seven eight nine ten'.split(' ')
const NUMERALS = 'nil i ii iii iv v vi vii viii ix'.split(' ')

/** `2`, `2.0`, `2nd`, `second`, `II` or `cantrip`. */
function ordinal(word: string): number | undefined {
  if (LOWEST.test(word)) return 0
  const digits = /^'?\+?(-?\d+)(?:[.,]0+|st|nd|rd|th|\.)?$/.exec(word)?.[1]
  if (/^\d(?:\.\d+)?e\+\d+$/.test(word)) return Number(word)
  const spelt = Math.max(...[ORDINALS, CARDINALS, NUMERALS].map((words) => words.indexOf(word)))
  return digits ? Number(digits) : spelt < 0 ? undefined : spelt
}

/** A header that says what a column is, and so cannot be the table's name. */
export const isGenericHeader = (text: string): boolean =>
  text.length < 60 &&
  /^(?:(?:results?|effects?|outcomes?|descriptions?|text|details?|entry|entries|name|title|what happens|rolls?|dice|die|rows|ranges|data|items|table)\W*)*$/i.test(
    text,
  )

const SCHOOLS =
  'abjuration|alteration|conjuration|divination|enchantment|evocation|illusion|invocation|necromancy|transmutation'

/** `Conjuration (Creation) [Acid]`. */
export const SCHOOL_LINE = new RegExp(String.raw`^\(?(?:${SCHOOLS})\b[^.:]{0,50}$`, 'i')

const SCHOOL = new RegExp(String.raw`\b(?:${SCHOOLS})\b`, 'i')
export const namesSchool = (text: string): boolean => SCHOOL.test(text)

export const isCasterClass = (text: string): boolean =>
  /^(?:artificer|bard|brd|cleric|clr|druid|drd|illusionist|mage|magic[- ]user|m-?u|necromancer|paladin|pal|priest|ranger|rgr|sor|sorcerer|sor\/wiz|warlock|witch|wiz|wizard)$/i.test(
    text,
  )

/** Divination and Illusion are spells too. */
export const isSchool = (text: string): boolean =>
  SCHOOL_LINE.test(text) && /^\S+(?: [([].*)?$/.test(text) && !/^(?:divination|illusion)$/i.test(text)

/** The words that spell lists use, whichever game they are for. */
export interface Vocabulary {
  /** The key of a column field, `rank` for what some game ranks its spells by, or `own` for another field of a game's. */
  meaningOf(header: string): string | undefined
  /** The first of some headers that has a meaning. */
  headerFor(meaning: string, headers: Iterable<string>): string | undefined
  /** The number in `3`, `8th` or `Level 2`. */
  rankIn(text: string): number | undefined
  /** The same amid a few other words, as in `3rd Level Witch Spells` and `Tier 2, wizard`. A bare number has none. */
  rankAmid(text: string): number | undefined
}

/** Meanings that only a spell has: a table's row may have a name, a text, a duration and damage too. */
export const isSpellTrait = (meaning: string | undefined): boolean =>
  meaning === 'rank' || meaning === 'own' || meaning === 'range'

const LONGEST_HEADING = 80

export function vocabularyOf(games: readonly Game[]): Vocabulary {
  const common = matcherFor(COLUMN_FIELDS)
  const own = matcherFor(games.flatMap((game) => game.spellFields))
  const rankWords = new Set(games.flatMap((game) => rankField(game) ?? []).flatMap(namesOf)).add('grade')
  const meanings = new Map<string, string | undefined>()
  const wordsOf = (text: string) =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\b(?:lvl\.|lv\.?|l(?=\d\b))(?= ?\d)/, 'level ')
      .split(/[\s:;#*=_()[\]–—]+|,(?!\d)|-(?!\d)|(?<=[a-z])-|(?<=level|lvl|tier)(?=\d)|(?<=\d(?:st|nd|rd|th))(?=level)/)
      .filter((word) => word && !/^spells?$/.test(word))

  function meaningOf(header: string) {
    if (header.length > LONGEST_HEADING) return undefined
    if (!meanings.has(header)) {
      const ownMeaning = () => own(header) && (rankWords.has(headerKey(header).replace(/s$/, '')) ? 'rank' : 'own')
      meanings.set(header, common(header)?.field.key ?? ownMeaning())
    }
    return meanings.get(header)
  }

  function rankIn(text: string) {
    const [word, ...more] = wordsOf(text.slice(0, LONGEST_HEADING)).filter((each) => !rankWords.has(each))
    return word && more.length === 0 ? ordinal(word) : undefined
  }

  function rankAmid(text: string) {
    const words = text.length > LONGEST_HEADING ? [] : wordsOf(text)
    const at = words.findIndex((word) => rankWords.has(word))
    if (at < 0) return words.some((word) => LOWEST.test(word)) ? 0 : undefined
    const [before = '', after = ''] = [words[at - 1], words[at + 1]]
    // In `1st level, 30 ft`, the number after the word is another matter.
    if (/^\d+(?:st|nd|rd|th)$/.test(before)) return ordinal(before)
    return ordinal(after) ?? (CARDINALS.includes(before) ? undefined : ordinal(before))
  }

  const headerFor = (meaning: string, headers: Iterable<string>) =>
    [...headers].find((each) => meaningOf(each) === meaning)

  return { meaningOf, headerFor, rankIn, rankAmid }
}
