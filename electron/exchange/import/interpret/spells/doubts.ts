import { isSentence } from '../../words/names'
import { sampleOf, shareOf } from '../../words/shares'
import { isSchool } from '../../words/vocabulary'
import type { Guess } from '../guess'
import type { Said } from './draft'

const STAT_LABEL = /(?:^|[\n|(] ?)(?:range|duration) ?[:|]/i

/** A label, a school or a scrap of a line, which a reader takes for a name when it has lost its place. */
const isOddName = (name: string) =>
  !/\p{L}/u.test(name) ||
  /[:(|,]$|^(?:none|yes|no)$|\b(?:range|duration|level):|\bspells$/i.test(name) ||
  /^(?:name|spell|level|tier|range|duration|description|effects?)$/i.test(name) ||
  /^(?:introduction|overview|contents|notes)$|ing (?:a )?spells?$|^spell (?:list|example|description)/i.test(name) ||
  /^\d+(?:st|nd|rd|th)$/.test(name) ||
  isSchool(name) ||
  (isSentence(name) && name.split(' ').length > 6)

const namedParagraphs = (text: string) => text.match(/\n\n(?:\p{Lu}\p{Ll}+ ?){1,4}: \p{Lu}(?:\S+ ){6}/gu)?.length ?? 0

/** Signs, whatever the format, that a spell was not read as its file meant it. They change nothing, and are only shown. */
export function doubtsAmong(spells: Said[]): (said: Said) => Guess<never>[] {
  const othersHaveText = shareOf(spells, ({ text }) => text) >= 0.75
  const othersLast = shareOf(spells, ({ duration }) => duration) >= 0.75
  const areGroups = spells.length > 1 && shareOf(sampleOf(spells), ({ text = '' }) => namedParagraphs(text) > 1) >= 0.75
  return ({ name, text = '', duration }) =>
    [
      (isOddName(name) || name === text) && 'Its name may be a heading or a stray line',
      STAT_LABEL.test(text) && 'Its text holds a range or a duration that was not read, perhaps another spell’s',
      areGroups && 'Its text is a run of named paragraphs, which may be spells themselves',
      othersHaveText && !text && 'It has no text, where others do',
      othersLast && !duration && 'It gives no duration, where others do',
    ].flatMap((doubt, index) => (doubt ? { id: `doubt${index}`, text: doubt } : []))
}
