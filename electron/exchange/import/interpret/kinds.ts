import type { ListKind } from '../../../../shared/ipc/import'
import { fold } from '../../../../shared/text'
import { headersIn, HEADING, isUnlabelled, type FoundList, type FoundRecord } from '../read/findings'
import type { FoundFile, Imported } from '../read/sources'
import { isBareName, isSentence, isTitleCase, splitLead, splitSpell } from '../words/names'
import { groupedBy, mostly, sampleOf, shareOf } from '../words/shares'
import { isSpellTrait, speaksOfMishaps, speaksOfSpells, type Vocabulary } from '../words/vocabulary'

/** A list, with what it is taken to be. */
export interface SortedList extends FoundList {
  id: string
  kind: ListKind
  /** Its file's name, which names a table that has no other. */
  title: string
  /** No title, header or die says what it is, so its kind rests on the look of its lines. */
  isUnsure?: boolean
}

const NEITHER = 'It reads as neither spells nor a table to roll on.'

const DIE_SIZES = [6, 8, 10, 12, 20, 30, 100]

/** `+2`, `10 gp` or `2× range`. */
const isFigure = (cell: string) => /^[^\p{L}\d]*(?:\d\S*(?: \S+)?)?$/u.test(cell) && cell !== ''

const hasSentence = ({ cells }: FoundRecord) => [...cells.values()].some(isSentence)

const firstCell = ({ cells }: FoundRecord) => [...cells.values()].find((cell) => /\p{L}/u.test(cell)) ?? ''

/** What a list's titles, headers and records show. `isAlone` says that its file holds nothing surer. */
function signsOf({ meaningOf, rankIn }: Vocabulary, list: FoundList, file: FoundFile, isAlone: boolean) {
  const records = sampleOf(list.records)
  const headers = headersIn(records)
  const meanings = headers.map(meaningOf)
  const nameHeader = headers[meanings.indexOf('name')]
  const isLevel = (name: string) => /\p{L}{3}/u.test(name) && rankIn(name) !== undefined
  const titles = [list.name ?? '', ...(isAlone ? [file.title] : [])]
  const telling = titles.find((title) => speaksOfMishaps(title) || speaksOfSpells(title)) ?? ''
  const saysTable = speaksOfMishaps(telling) || headers.some(speaksOfMishaps)
  const saysSpells = !saysTable && (speaksOfSpells(telling) || mostly(records, ({ cells }) => cells.has(HEADING)))
  const opensWithName = (record: FoundRecord) => {
    const name = (
      (saysSpells ? splitSpell : splitLead)(firstCell(record), record.bold)?.name ?? firstCell(record)
    ).replace(/ \(.*/s, '')
    return name.length > 2 && isBareName(name) && (saysSpells || headers.length > 1 || isTitleCase(name))
  }
  return {
    saysTable,
    saysSpells,
    namesLevels: nameHeader !== undefined && records.every(({ cells }) => isLevel(cells.get(nameHeader) ?? '')),
    hasNameHeader: meanings.includes('name'),
    hasTextHeader: meanings.includes('text'),
    hasSpellHeader: headers.some((header) => /^spells?[ _]?(?:name)?$/i.test(header)),
    hasTraits: meanings.some(isSpellTrait) || headers.some((header) => /^(?:school|casting.?time)$/i.test(header)),
    hasNames: meanings.includes('name') || mostly(records, opensWithName),
    hasUnlabelledRanks: headers.some(
      (header) => isUnlabelled(header) && mostly(records, ({ cells }) => rankIn(cells.get(header) ?? '') !== undefined),
    ),
    isProse: mostly(records, hasSentence),
    isBesideSpells: Boolean(list.isLoose) && file.lists.some(({ kind }) => kind === 'spells'),
    isOneOfSpellRuns:
      file.lists.every(({ isLoose }) => isLoose) &&
      (speaksOfSpells(file.title) ||
        (mostly(records, ({ roll }) => roll) && file.lists.some(({ name = '' }) => speaksOfSpells(name)))) &&
      !speaksOfMishaps(file.title) &&
      !list.dice &&
      shareOf(records, (record) => opensWithName(record) && splitLead(firstCell(record), record.bold)?.text) > 0.6,
    fillsDie:
      DIE_SIZES.includes(list.records.length) && shareOf(records, (record) => /\dd\d/.test(firstCell(record))) >= 0.25,
    isFigures: headers.length > 1 && mostly(records, ({ cells }) => mostly([...cells.values()], isFigure)),
    isRolled: mostly(records, ({ roll }) => roll),
    hasRanges: records.some(({ roll }) => /\d\D+\d|\+/.test(roll ?? '')),
  }
}

/** The surest signs come first. */
function guessKind(vocabulary: Vocabulary, list: FoundList, file: FoundFile, isAlone: boolean): ListKind {
  const signs = signsOf(vocabulary, list, file, isAlone)
  const { saysTable, saysSpells, hasNames, hasNameHeader, hasTraits, hasSpellHeader, isRolled, hasRanges } = signs
  if (!list.anchor && !list.records.some(firstCell)) return 'none'
  if (signs.namesLevels) return 'none'
  if (list.aside) return saysTable ? 'table' : 'none'
  if (hasSpellHeader && hasTraits) return 'spells'
  if (saysTable) return isRolled || isAlone || signs.isProse ? 'table' : 'none'
  if (hasNameHeader && (hasTraits || hasSpellHeader)) return 'spells'
  if (saysSpells && hasNames && !hasRanges && !signs.isBesideSpells) return 'spells'
  if (list.anchor ?? list.dice) return 'table'
  if (signs.isFigures && !isAlone) return 'none'
  if (signs.isOneOfSpellRuns && !hasRanges) return 'spells'
  if (isRolled)
    return isAlone || hasRanges || signs.fillsDie || !list.isLoose || /\btable\b/i.test(list.name ?? '')
      ? 'table'
      : 'none'
  if (isAlone && hasTraits) return 'spells'
  if (isAlone) return hasNames && (hasNameHeader || !/\btable\b/i.test(list.name ?? file.title)) ? 'spells' : 'table'
  return (hasNameHeader && signs.hasTextHeader) || (hasNames && signs.hasUnlabelledRanks) ? 'spells' : 'none'
}

function isUnsure(vocabulary: Vocabulary, list: FoundList, file: FoundFile): boolean {
  if (list.kind ?? list.dice ?? list.anchor ?? !list.isLoose) return false
  const { saysTable, saysSpells, hasRanges } = signsOf(vocabulary, list, file, true)
  return !saysTable && !saysSpells && !hasRanges
}

const nameKey = (name: string) => fold(name.replace(/\s*[(*].*/s, ''))

function namesIn({ meaningOf }: Vocabulary, { records }: FoundList): string[] {
  const header = headersIn(records).find((each) => meaningOf(each) === 'name')
  return records.map((record) => {
    const cell = header ? (record.cells.get(header) ?? '') : firstCell(record)
    return nameKey((!header && splitLead(cell, record.bold)?.name) || cell.slice(0, 200))
  })
}

/** A list of spells that the file goes on to describe is its contents. It is left out, but lends them their levels. */
function withoutContents(vocabulary: Vocabulary, lists: SortedList[]): SortedList[] {
  const size = ({ records }: FoundList) =>
    records.reduce((sum, { cells }) => sum + [...cells.values()].join('').length, 0)
  const [fullest] =
    lists.length > 1
      ? lists
          .filter(({ kind }) => kind === 'spells')
          .map((list) => ({ list, size: size(list) }))
          .toSorted((a, b) => b.size - a.size)
      : []
  if (!fullest) return lists
  const described = namesIn(vocabulary, fullest.list)
  const isDescribed = new Set(described)
  const levels = new Map<string, string | undefined>()
  const sorted = lists.map((list) => {
    const names = list === fullest.list || list.dice ? [] : namesIn(vocabulary, list)
    const isBrief = size(list) / list.records.length < (fullest.size / described.length) * 0.6
    if (!isBrief || shareOf(names, (name) => isDescribed.has(name)) < 0.7) return list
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
  const isProse = ({ isLoose, isBare }: SortedList) => isLoose || isBare
  const tabled = lists.filter((list) => list.kind === 'spells' && !isProse(list))
  if (tabled.length === 0 || tabled.length === lists.length) return lists
  const names = new Set(tabled.flatMap((list) => namesIn(vocabulary, list)))
  const describes = tabled.every(({ records }) => mostly(sampleOf(records), hasSentence))
  const isRules = (list: SortedList) =>
    list.kind === 'spells' &&
    isProse(list) &&
    ((list.isBare && describes) || !list.records.some(({ cells }) => cells.has(HEADING))) &&
    shareOf(namesIn(vocabulary, list), (name) => names.has(name)) < 0.3
  const aside = 'It reads as rules or remarks beside the file’s spells.'
  return lists.map((list) => (isRules(list) ? { ...list, kind: 'none', aside } : list))
}

function sortFile(vocabulary: Vocabulary, file: FoundFile): SortedList[] {
  const kindOf = (list: FoundList, isAlone: boolean) =>
    list.kind === 'table' && list.aside
      ? guessKind(vocabulary, list, file, false)
      : (list.kind ?? guessKind(vocabulary, list, file, isAlone))
  const amongOthers = file.lists.map((list) => (file.lists.length > 1 ? kindOf(list, false) : 'none'))
  const isAlone = amongOthers.every((kind) => kind === 'none')
  const lists = file.lists.map((list, index) => {
    const kind = isAlone ? kindOf(list, true) : (amongOthers[index] ?? 'none')
    return {
      ...list,
      id: '',
      title: file.title,
      kind,
      aside: list.aside ?? NEITHER,
      isUnsure: isAlone && kind !== 'none' && isUnsure(vocabulary, list, file),
    }
  })
  return withoutContents(vocabulary, withoutRules(vocabulary, lists))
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
  const sorted = [...groups.values()].flatMap(([first, ...others], index) => {
    const gathered = others.length > 0 && {
      name: undefined,
      title: '',
      records: [first, ...others].flatMap(
        (list) => list?.records.map((record) => ({ ...record, file: list.title })) ?? [],
      ),
    }
    return first ? { ...first, ...gathered, id: `list${index}` } : []
  })
  sortedLists.set(imported, sorted)
  return sorted
}
