import { spellWords } from '../../../../rules/model/formula-words'
import type { Game } from '../../../../rules/model/game'
import { isUnlabelled } from '../../read/findings'
import { readDuration } from '../../words/amounts'
import { beforeBracket, isSentence, isWording, keyAsWords } from '../../words/names'
import { mostly, shareOf } from '../../words/shares'
import { RANGE, statsIn } from '../../words/stats'
import { soundsLikeSpell } from '../../words/titles'
import { isCasterClass, rankField, type Vocabulary } from '../../words/vocabulary'
import { isBlank, readChoice } from './values'

export interface Column {
  header: string
  /** Its first few filled cells. */
  samples: string[]
}

/** How a column with no known header shows that it fills a field. */
export interface ContentTest {
  key: string
  fits(cell: string): unknown
  /** Words that give it away in a longer header, such as `range_raw`. Its cells then need not fit. */
  words?: RegExp
  /** Whether its cells alone can tell, under a header that means something else to its writer. */
  isPlain?: boolean
}

/** The most telling first. */
export function contentTests(game: Game, { rankIn }: Vocabulary): ContentTest[] {
  const choices = game.spellFields.filter((field) => field.type === 'choice')
  return [
    {
      key: 'name',
      fits: (cell) => /^\P{N}.*(?<!\.)$/u.test(cell) && cell.length <= 60 && rankIn(cell) === undefined,
      words: /\b(?:name|title)\b/,
    },
    {
      key: rankField(game)?.key ?? '',
      fits: (cell) => (rankIn(cell) ?? Infinity) <= 20,
      words: /\b(?:level|lvl?|tier|circle|grade|order|degree|magnitude)\b/,
    },
    {
      key: 'range',
      fits: (cell) => RANGE.test(beforeBracket(cell)),
      words: /\b(?:range|reach|how far)\b/,
      isPlain: true,
    },
    { key: 'damage', fits: (cell) => /^\d*d\d+(?: ?[-+] ?\d+)?$/i.test(cell) },
    ...choices.map(({ key, options }) => ({ key, fits: (cell: string) => readChoice(options, cell)?.exact })),
    {
      key: 'duration',
      fits: (cell) => cell.length <= 40 && readDuration(cell, spellWords(game)),
      words: /\b(?:duration|lasts?|how long)\b|^d$/,
    },
    { key: 'text', fits: isWording, isPlain: true },
    { key: 'text', fits: (cell) => cell.endsWith('.') || cell.split(' ').length > 2 },
    { key: 'text', fits: (cell) => /\p{L}{3}/u.test(cell) },
  ]
}

const OTHER_MATTER =
  /\b(?:units?|type|id|max|min|higher|caster|class|school|source|book|author|player|file|sort|scal\w+|area|radius|size|comment|note)\b/

/** The column that fits best, of those that are free. `isForeign` says that no header is known. */
export function columnFor(
  { key, fits, words, isPlain }: ContentTest,
  free: Column[],
  isForeign: boolean,
): Column | undefined {
  function scoreOf({ header, samples }: Column): number {
    const plain = keyAsWords(header).toLowerCase()
    const share = shareOf(samples, fits)
    const isOther = OTHER_MATTER.test(plain)
    if (
      words?.test(plain) &&
      !isOther &&
      (share > 0.5 || (/range|duration/.test(key) && /\p{L}/u.test(samples.join())))
    )
      return 5 + share
    if (share <= 0.5 || !(isForeign || isUnlabelled(header) || (isPlain && !isOther))) return 0
    if (key === 'name') return (new Set(samples).size / samples.length) * 3 + shareOf(samples, soundsLikeSpell)
    if (key === 'text') return samples.join('').length
    return key === 'range' || key === 'duration' ? Math.round(share * 4) : 1
  }
  const scores = free.map(scoreOf)
  const best = Math.max(0, ...scores)
  return best > 0 ? free[scores.indexOf(best)] : undefined
}

const namesClass = (header: string) => isCasterClass(header.replace(/[ _-]?(?:level|lvl)[ _-]?/i, ''))

/** Levels may be in a column for each class. */
export function classColumns(columns: Column[]): Column[] {
  const byClass = columns.filter(
    ({ header, samples }) =>
      (namesClass(header) || /^\p{Lu}$/u.test(header)) && samples.every((cell) => /^\d$/.test(cell) || isBlank(cell)),
  )
  const areFlags = byClass.every(({ samples }) => samples.every((cell) => /^[01]$/.test(cell)))
  return !areFlags && (byClass.length > 1 || byClass.some(({ header }) => namesClass(header))) ? byClass : []
}

/** Or they may be in words such as `2nd-level evocation` or `witch 2, bard 3`, under School, Type or Classes. */
export const wordedLevels = (vocabulary: Vocabulary, columns: Column[]): Column | undefined =>
  columns.find(({ header, samples }) =>
    mostly(samples, (cell) => {
      const [first = ''] = cell.split(', ', 1)
      const isLoose = isUnlabelled(header) || /class|list/i.test(header)
      return !isSentence(first.replace(/\d/g, '')) && statsIn(vocabulary, cell, isLoose).rank !== undefined
    }),
  )
