import { headersIn, HEADING, isUnlabelled, type FoundList, type FoundRecord } from '../read/findings'
import type { FoundFile } from '../read/sources'
import { beforeBracket, isBareName, isSentence, isTitleCase, splitLead, splitSpell, type Wording } from '../words/names'
import { mostly, sampleOf, shareOf } from '../words/shares'
import { soundsLikeSpell, speaksOfMishaps, speaksOfSpells, titlesPart, titlesRules } from '../words/titles'
import { isSpellTrait, type Vocabulary } from '../words/vocabulary'

/** A list in its file. `isAlone` says that the file holds nothing surer. */
export interface Setting {
  list: FoundList
  file: FoundFile
  isAlone: boolean
}

/** `+2`, `10 gp` or `2× range`. */
const isFigure = (cell: string) => /^[^\p{L}\d]*(?:\d\S*(?: \S+)?)?$/u.test(cell) && cell !== ''

export const hasSentence = ({ cells }: FoundRecord): boolean => [...cells.values()].some(isSentence)

const firstCell = ({ cells }: FoundRecord) =>
  [...cells.values()].find((cell) => /\p{L}/u.test(cell) && !/^(?:cantrip|\d\w\w)$/i.test(cell)) ?? ''

export const hasWords = ({ records }: FoundList): boolean => records.some(firstCell)

/** Each record's name, as far as it has one, and whatever text shares its cell. */
export function namesIn({ headerFor }: Vocabulary, records: FoundRecord[], split = splitLead): Wording[] {
  const header = headerFor('name', headersIn(records))
  return records.map((record) => {
    const cell = header ? (record.cells.get(header) ?? '') : firstCell(record)
    return split(cell, record.bold) ?? { name: cell.slice(0, 200), text: '' }
  })
}

const isTelling = (title: string) => speaksOfMishaps(title) || speaksOfSpells(title)

function titleSigns({ list, file, isAlone }: Setting, records: FoundRecord[]) {
  const fileTitle = [file.title, file.heading ?? ''].find(isTelling) ?? ''
  const telling = [list.name ?? '', isAlone ? fileTitle : ''].find(isTelling) ?? ''
  const isUnderLevel = mostly(records, ({ cells }) => cells.has(HEADING))
  const saysMishaps = speaksOfMishaps(telling) || headersIn(records).some(speaksOfMishaps)
  return {
    saysMishaps,
    saysSpells: !saysMishaps && (speaksOfSpells(telling) || isUnderLevel),
    saysRules: titlesRules(list.name ?? ''),
    saysTable: /\btable\b/i.test(list.name ?? file.title),
    isUnderLevel,
    isInMishapFile: speaksOfMishaps(fileTitle),
    isInSpellFile:
      !speaksOfMishaps(fileTitle) &&
      (speaksOfSpells(fileTitle) || file.lists.some(({ name = '' }) => speaksOfSpells(name))),
  }
}

function headerSigns({ meaningOf, rankIn }: Vocabulary, records: FoundRecord[]) {
  const headers = headersIn(records)
  const meanings = headers.map(meaningOf)
  const holdsRanks = (header: string) => mostly(records, ({ cells }) => rankIn(cells.get(header) ?? '') !== undefined)
  return {
    isProgression:
      headers.some((header) => /^(?:xp|experience|hd|hit dice)$/i.test(header)) && meanings.includes('rank'),
    hasNameHeader: meanings.includes('name'),
    hasSpellHeader: headers.some((header) => /^spell(?:s|book|[ _]?name)?$/i.test(header)),
    hasTraits: meanings.some(isSpellTrait) || headers.some((header) => /^(?:school|casting.?time)$/i.test(header)),
    hasUnlabelledRanks: headers.filter(isUnlabelled).some(holdsRanks),
  }
}

function layoutSigns({ list }: Setting, records: FoundRecord[]) {
  return {
    isRolled: mostly(records, ({ roll }) => roll),
    hasRanges: records.some(({ roll = '' }) => /\+|(?<!\d)(\d+)\D+(?!\1$)\d/.test(roll)),
    namesDice: list.dice !== undefined,
    isLinkedTo: list.anchor !== undefined,
    isDeclared: Boolean(list.isDeclared),
    isLoose: Boolean(list.isLoose),
    isLong: list.records.length > 7,
  }
}

function contentSigns(vocabulary: Vocabulary, records: FoundRecord[], saysSpells: boolean) {
  const hasColumns = headersIn(records).length > 1
  const wordings = namesIn(vocabulary, records, saysSpells ? splitSpell : splitLead)
  const names = wordings.map(({ name }) => beforeBracket(name))
  const isName = (name: string) =>
    name.length > 2 && isBareName(name) && (saysSpells || hasColumns || isTitleCase(name))
  const isRule = (name: string) => titlesRules(name) || titlesPart(name) || vocabulary.meaningOf(name)
  const spellShare = shareOf(names, (name) => isName(name) && soundsLikeSpell(name))
  const rulesShare = shareOf(names, (name) => isName(name) && isRule(name))
  const ownCells = ({ cells }: FoundRecord) => [...cells].flatMap(([header, cell]) => (header === HEADING ? [] : cell))
  return {
    hasNames: mostly(names, isName),
    isDescribed: mostly(wordings, ({ text }) => text),
    namesSpells: spellShare >= 0.3,
    namesRules: rulesShare >= 0.3 && rulesShare > spellShare,
    namesLevels: names.every((name) => /\p{L}{3}/u.test(name) && vocabulary.rankIn(name) !== undefined),
    hasSentences: mostly(records, hasSentence),
    befallsCaster: shareOf(records, (record) => /^(?:you|(?:the )?caster)/i.test(firstCell(record))) >= 0.25,
    isFigures: mostly(records, (record) => mostly(ownCells(record), isFigure)),
  }
}

/** Labels say so, or it is a run of names over prose that outnumbers what may stand around it. */
const isSpells = ({ kind, isBare, records }: FoundList) => kind === 'spells' || (!kind && isBare && records.length > 4)

function neighbourSigns({ list, file, isAlone }: Setting) {
  const opensWithRoll = ({ records }: FoundList) => records[0]?.roll
  const rolled = opensWithRoll(list) ? [] : file.lists.filter(opensWithRoll)
  return {
    isAlone,
    isOnly: file.lists.length === 1,
    isBesideSpells: Boolean(list.isLoose) && file.lists.some(isSpells),
    isBesideRolls: rolled.length > 0,
    sharesTitle: rolled.some(({ name }) => name !== undefined && name === list.name),
  }
}

/** All that bears on what a list is. */
export function signsOf(vocabulary: Vocabulary, setting: Setting) {
  const records = sampleOf(setting.list.records)
  const titles = titleSigns(setting, records)
  return {
    ...titles,
    ...headerSigns(vocabulary, records),
    ...layoutSigns(setting, records),
    ...contentSigns(vocabulary, records, titles.saysSpells),
    ...neighbourSigns(setting),
  }
}

export type Sign = keyof ReturnType<typeof signsOf>
