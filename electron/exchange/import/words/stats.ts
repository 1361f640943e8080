import { isCasterClass, namesSchool, type Vocabulary } from './vocabulary'

/** A spell's level, range and duration, in its file's words. */
export type Stats = Partial<Record<'rank' | 'range' | 'duration', string>>

export const isStat = (meaning = ''): boolean => /^(?:rank|range|duration)$/.test(meaning)

/** A label and its value, with no sentence after it. */
export const STAT_LINE = /^(?:range|duration|level|tier)(?:\/\w+)?: (?!.*[.;|] \S)[^:]{1,80}$/i
const LABELLED =
  /(?:^|[.;|] )(range|reach|duration|concentration|level|tier)(?:\/\w+)?: (?!yes|no\b)((?:[^.;|]|\.\d){1,80})/gi
const BETWEEN_STATS = /\n|[;|·•()[\]]|,(?! up to|\d)|(?<!\bconc)\.(?: |$)| (?:[-–—/]|--) /i
const LONGEST_STAT = 6

export const RANGE =
  /^(?:touch|self|personal|sight|close|near|far|short|medium|long|caster|melee|unlimited|\d+(?: ?(?:['’"″]|ft|feet|foot|yds?|yards?|k?m|paces|squares?|hex(?:es)?|met(?:er|re)s?|miles?))\.?)(?: range)?$/i
const DURATION =
  /^(?:instant\w*|permanent|focus|sustained|scene|concentration|(?:conc(?:entration|\.)?,? ?)?(?:up to )?(?:\d*d)?\d+(?:\+\d+)? ?(?:round|rnd|min(?:ute)?|turn|hour|hr|day|week)s?(?:\/\w+| per \w+| real time)?)$/i

const PRICE = /\b(?:[cm]p|pp|wp|cn|dc|tn|cost|mana|points?|damage|range|duration|targets?|roll|area|page|p)\b/i

/** `Tier 2`, `2nd`, `Wizard 2` and `2 evocation`. In a list that has the like throughout, `Fire attack 2` is one too. */
function rankOf({ rankAmid }: Vocabulary, phrase: string, isLoose: boolean): string | undefined {
  const [, before = '', digit, after = ''] = /^(?:(\D+) )?(\d)(?:st|nd|rd|th)?(?: (\S+))?$/.exec(phrase) ?? []
  if (PRICE.test(before) && !/level|tier|rank/i.test(phrase)) return undefined
  const isAfterWord = before !== '' && !after && (isCasterClass(before) || /^(?:spell|focus)$/i.test(before) || isLoose)
  const isRank = isAfterWord || (!before && (namesSchool(after) || /^\d\w\w$/.test(phrase)))
  const beforeSchool = namesSchool(phrase) && /^(\d)(?:st|nd|rd|th)\b/.exec(phrase)?.[1]
  return (isAfterWord && digit) || beforeSchool || rankAmid(phrase)?.toString() || (isRank ? digit : undefined)
}

/** What short phrases say, up to the first that is a sentence. */
export function statsIn(vocabulary: Vocabulary, text: string, isLoose: boolean): Stats {
  const first = isLoose ? /^(\d)\*? (?:[|/] |\()/.exec(text)?.[1] : undefined
  const stats: Stats = first ? { rank: first } : {}
  for (const part of text.slice(0, 240).split(BETWEEN_STATS)) {
    const phrase = part.trim()
    if (phrase.split(' ').length > LONGEST_STAT) break
    const [, label = '', value = phrase] = /^(range|rng|duration|dur|lasts):? (.+)$/i.exec(phrase) ?? []
    const rank = label || !phrase ? undefined : rankOf(vocabulary, phrase, isLoose)
    if (rank !== undefined) stats.rank ??= rank
    else if (label ? /^r/i.test(label) : RANGE.test(value)) stats.range ??= value
    // A casting time comes before the duration.
    else if (label || DURATION.test(value)) stats.duration = value
  }
  return stats
}

/** What labels say, where they open a line or a sentence. */
export function labelledIn(lines: string[]): Stats {
  const stats: Stats = {}
  for (const line of lines.slice(0, 24))
    for (const [, label = '', value] of line.includes(':') ? line.matchAll(LABELLED) : [])
      stats[/^r/i.test(label) ? 'range' : /tion$/i.test(label) ? 'duration' : 'rank'] ??= value
  return stats
}
