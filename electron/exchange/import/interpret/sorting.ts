import type { ListKind } from '../../../../shared/ipc/import'
import { fold } from '../../../../shared/text'
import { HEADING, type FoundList } from '../read/findings'
import type { FoundFile, Imported } from '../read/sources'
import { groupedBy, mostly, sampleOf, shareOf } from '../words/shares'
import { soundsLikeSpell, speaksOfSpells, titlesRules } from '../words/titles'
import type { Vocabulary } from '../words/vocabulary'
import { guessKind } from './kinds'
import { hasSentence, namesIn } from './signs'

/** A list, with what it is taken to be. */
export interface SortedList extends FoundList {
  id: string
  kind: ListKind
  /** Its file's name, which names a table that has no other. */
  title: string
  /** It was nearly taken for something else. */
  isUnsure?: boolean
}

const NEITHER = 'It reads as neither spells nor a table to roll on.'

const nameKeys = (vocabulary: Vocabulary, { records }: FoundList) =>
  namesIn(vocabulary, records).map(({ name }) => fold(name.replace(/\s*[(*].*/s, '')))

const sizeOf = ({ records }: FoundList) =>
  records.reduce((sum, { cells }) => sum + [...cells.values()].join('').length, 0)

/** A list of spells that the file goes on to describe is its contents. It is left out, but lends them their levels. */
function withoutContents(vocabulary: Vocabulary, lists: SortedList[]): SortedList[] {
  const spells = lists.length > 1 ? lists.filter(({ kind }) => kind === 'spells') : []
  const [fullest] = spells.map((list) => ({ list, size: sizeOf(list) })).toSorted((a, b) => b.size - a.size)
  if (!fullest) return lists
  const described = nameKeys(vocabulary, fullest.list)
  const isDescribed = new Set(described)
  const levels = new Map<string, string | undefined>()
  const sorted = lists.map((list) => {
    const names = list === fullest.list || (list.dice && list.kind !== 'spells') ? [] : nameKeys(vocabulary, list)
    const isBrief = sizeOf(list) / list.records.length < (fullest.size / described.length) * 0.6
    const isBare = !fullest.list.isLoose && !sampleOf(list.records).some(hasSentence)
    if (!isBrief || shareOf(names, (name) => isDescribed.has(name)) < (isBare ? 0.2 : 0.7)) return list
    for (const [index, name] of names.entries())
      levels.set(name, levels.get(name) ?? list.records[index]?.cells.get(HEADING))
    return { ...list, kind: 'none' as const, aside: 'It lists spells that the file describes elsewhere.' }
  })
  const records = fullest.list.records.map((record, index) => {
    const level = record.cells.has(HEADING) ? undefined : levels.get(described[index] ?? '')
    return level ? { ...record, cells: new Map(record.cells).set(HEADING, level) } : record
  })
  return sorted.map((list) => (list === fullest.list ? { ...list, records } : list))
}

/** Beside a table of spells, headings and bullets that name none of them are the rules, unless they add a level’s spells. */
function withoutRules(vocabulary: Vocabulary, lists: SortedList[]): SortedList[] {
  const isUnstructured = ({ isLoose, isBare }: SortedList) => isLoose || isBare
  const tabled = lists.filter((list) => list.kind === 'spells' && !isUnstructured(list) && !list.isLabelled)
  if (tabled.length === 0 || tabled.length === lists.length) return lists
  const names = new Set(tabled.flatMap((list) => nameKeys(vocabulary, list)))
  const describes = tabled.every(({ records }) => mostly(sampleOf(records), hasSentence))
  const isRules = (list: SortedList) =>
    list.kind === 'spells' &&
    isUnstructured(list) &&
    !(list.isLoose && speaksOfSpells(list.name ?? '') && mostly(nameKeys(vocabulary, list), soundsLikeSpell)) &&
    ((list.isBare && describes) || !list.records.some(({ cells }) => cells.has(HEADING))) &&
    shareOf(nameKeys(vocabulary, list), (name) => names.has(name)) < 0.3
  const aside = 'It reads as rules or remarks beside the file’s spells.'
  return lists.map((list) => (isRules(list) ? { ...list, kind: 'none', aside } : list))
}

/** A list of spells may go on under another heading, in the same style. */
function withSequels(lists: SortedList[]): SortedList[] {
  const styles = new Set(lists.flatMap(({ kind, style }) => (kind === 'spells' && style) || []))
  const first = lists.findIndex(({ kind }) => kind === 'spells')
  const goesOn = ({ kind, style = '', name = '', aside }: SortedList, index: number) =>
    kind === 'none' && aside === NEITHER && index > first && styles.has(style) && !titlesRules(name)
  return lists.map((list, index) => (goesOn(list, index) ? { ...list, kind: 'spells' } : list))
}

function sortFile(vocabulary: Vocabulary, file: FoundFile): SortedList[] {
  const sorted = (isAlone: boolean): SortedList[] =>
    file.lists.map((list) => ({
      ...list,
      ...guessKind(vocabulary, { list, file, isAlone }),
      id: '',
      title: file.title,
      aside: list.aside ?? NEITHER,
    }))
  const amongOthers = file.lists.length > 1 ? sorted(false) : []
  const lists = amongOthers.some(({ kind }) => kind !== 'none') ? amongOthers : sorted(true)
  return withoutContents(vocabulary, withoutRules(vocabulary, withSequels(lists)))
}

export const OTHER_TEXT = 'other'

/** What no list took is a list too, so that the GM can read it, and take it after all. */
function otherText({ unread: records }: Imported): SortedList[] {
  const aside = 'It stands outside any spell or table.'
  const where = records[0]?.where
  return where ? [{ id: OTHER_TEXT, kind: 'none', name: 'Other text', title: '', where, records, aside }] : []
}

const sortedLists = new WeakMap<Imported, SortedList[]>()

/** Decides what each list is. Spells that came one to a note or an item are gathered into one list. */
export function sortLists(imported: Imported): SortedList[] {
  const known = sortedLists.get(imported)
  if (known) return known
  const lists = imported.files.flatMap((file) => sortFile(imported.vocabulary, file))
  const groups = groupedBy(lists, (list) =>
    list.kind === 'spells' && (!/\p{L}/u.test(list.name ?? '') || list.records.length === 1) ? 'spells' : list,
  )
  const sorted: SortedList[] = [...groups.values()].flatMap(([first, ...others], index) => {
    const gathered = others.length > 0 && {
      name: undefined,
      title: '',
      records: [first, ...others].flatMap(
        (list) => list?.records.map((record) => ({ ...record, file: list.title })) ?? [],
      ),
    }
    return first ? { ...first, ...gathered, id: `list${index}` } : []
  })
  sorted.push(...otherText(imported))
  sortedLists.set(imported, sorted)
  return sorted
}
