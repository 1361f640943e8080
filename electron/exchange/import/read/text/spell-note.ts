import { isSpellTrait } from '../../words/vocabulary'
import { addList, NAME, type Reader } from '../findings'
import type { LabelledLine } from './labels'
import { fillCells } from './spell-cells'

export function describesSpell({ vocabulary: { meaningOf } }: Reader, cells: Map<string, string>): boolean {
  return [...cells].some(
    ([key, value]) =>
      isSpellTrait(meaningOf(key)) ||
      /^(?:duration|damage)$/.test(meaningOf(key) ?? '') ||
      (/^(?:type|tags?|category)$/i.test(key) && /\bspell\b/i.test(value)),
  )
}

/** One note that is one spell, named by its front matter, its first heading or its file. */
export function readSpellNote(reader: Reader, cells: Map<string, string>, lines: LabelledLine[]): void {
  const heading = lines[0]?.depth && !reader.vocabulary.meaningOf(lines[0].text) ? lines[0].text : undefined
  const isNamed = reader.vocabulary.headerFor('name', cells.keys())
  const named = new Map(isNamed ? cells : [[NAME, heading ?? reader.title], ...cells])
  fillCells(named, lines.slice(heading ? 1 : 0))
  const where = reader.at('line 1')
  addList(reader, { where, kind: 'spells', records: [{ where, cells: named }] })
}
