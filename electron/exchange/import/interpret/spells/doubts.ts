import { listOf } from '../../../../../shared/text'
import type { Game } from '../../../../rules/model/game'
import { beforeBracket, isSentence, isTitleCase } from '../../words/names'
import { mostly, sampleOf, shareOf } from '../../words/shares'
import { soundsLikeSpell, titlesPart, titlesRules } from '../../words/titles'
import { isSchool, rankField } from '../../words/vocabulary'
import type { Guess } from '../guess'
import type { Said } from './draft'

const STAT_LABEL = /(?:^|[\n|(.] ?)(?:range|duration) ?[:|]/i

/** A label, a school or a scrap of a line, which a reader takes for a name when it has lost its place. */
const isOddName = (name: string) =>
  !/\p{L}/u.test(name) ||
  /[:(|,·]$|[{}\\]|^\d+[.)] |^(?:none|yes|no|todo|tbd)$|\b(?:range|duration|level):|\bspells$/i.test(name) ||
  /^(?:name|spell|level|tier|range|duration|description|effects?)$/i.test(name) ||
  titlesRules(name) ||
  /^\d+(?:st|nd|rd|th)\b|^(?:level|tier) \d|\.$/i.test(name) ||
  isSchool(name) ||
  (isSentence(name) && beforeBracket(name).split(' ').length > 6)

/** A line of its own that reads as a name, over more text. */
const holdsName = (text: string) =>
  [...text.matchAll(/\n(?:\d+\. )?(\p{Lu}[^\n.:,|]{2,40})\n+(?=\p{Lu}|• )/gu)].some(
    ([, line = '']) => isTitleCase(line) && soundsLikeSpell(line) && !titlesPart(line),
  )

/** Capitalised words after the last full stop, such as a heading or the first half of the next name. */
const endsInName = (text: string) => /[.!?)] (?:\p{Lu}[\p{L}'’-]+ ?){1,4}$/u.test(text.slice(-80))

/** What a list's spells may all have. */
const PARTS: [string, (said: Said) => unknown][] = [
  ['level', ({ values }) => Object.values(values).some((value) => typeof value === 'number')],
  ['range', ({ range }) => range],
  ['duration', ({ duration }) => duration],
  ['text', ({ text }) => text],
]

const SPEAKS_OF_LEVEL = /\b\d\w\w.?leve|\b(?:level|tier|circle|lvl)\b.{0,20}\d|\bcantrip\b/i

/** No spell has a level, though most say something of one in their name or in a short line of their own. */
export function missesLevels(game: Game, spells: Said[]): boolean {
  const rank = rankField(game)?.key
  const shortLines = ({ name, text = '', asides }: Said) =>
    [name, ...asides, ...text.split('\n', 3)].filter(({ length }) => length < 60)
  return (
    rank !== undefined &&
    !spells.some(({ values }) => rank in values) &&
    mostly(sampleOf(spells), (said) => shortLines(said).some((line) => SPEAKS_OF_LEVEL.test(line)))
  )
}

export interface Doubts {
  /** Signs that it was not read as its file meant it. They change nothing, and are only shown. */
  marks: Guess<never>[]
  /** Why it is probably no spell at all, and so starts unticked. */
  stray?: string
}

/** Judges each of a file's spells by the shape that the others share, whatever the format. */
export function doubtsAmong(spells: Said[]): (said: Said) => Doubts {
  const shape = PARTS.filter(([, has]) => shareOf(spells, has) >= 0.7)
  return (said) => {
    const { name, text = '' } = said
    const lacks = shape.flatMap(([part, has]) => (has(said) ? [] : part))
    const isOdd = isOddName(name) || name === text
    const stats = shape.filter(([part]) => part !== 'text')
    const lacksAll = stats.length > 1 && stats.every(([part]) => lacks.includes(part))
    const isStray = (isOdd && lacks.length > 0) || (lacksAll && !(text && soundsLikeSpell(name)))
    const stray = isStray ? `It has no ${listOf(lacks, 'or')}, as the others do, so it may not be a spell.` : undefined
    const marks = [
      isOdd && 'Its name may be a heading or a stray line',
      STAT_LABEL.test(text) && 'Its text holds a range or a duration that was not read, perhaps another spell’s',
      holdsName(text) && 'A line of its text may be the name of another spell',
      endsInName(text) && 'Its last words may be a heading, or part of the next spell’s name',
      lacks.includes('text') && 'It has no text, where others do',
      lacks.includes('duration') && 'It gives no duration, where others do',
    ].flatMap((doubt, index) => (doubt ? { id: `doubt${index}`, text: doubt } : []))
    return { marks, stray }
  }
}
