import type { Row, Table } from '../../shared/library'
import { fold } from '../../shared/text'
import type { World } from '../rules/engine/play'
import { linkedTables } from '../rules/magic/linked-tables'
import { carriedGame, mishapTableOf } from '../rules/model/carried-games'
import { characterWords } from '../rules/model/formula-words'
import { formatDuration, parseDuration } from '../rules/notation/duration'
import { formatFormula } from '../rules/notation/formula'
import { parseFormula } from '../rules/notation/parse-formula'
import { escapeHtml, escapeMarkdown } from './escape'
import { consequencesIn } from './import/interpret/tables/consequences'
import { openEndFor } from './import/words/dice'
import { nameAndText } from './import/words/names'
import { formatRange } from './import/words/ranges'
import { FILE_VERSION, type Pack } from './import/read/pack'

const json = (data: unknown) => `${JSON.stringify(data, null, 2)}\n`

function withoutId<T extends { id: string }>(item: T): Omit<T, 'id'> {
  const { id: _, ...rest } = item
  return rest
}

/** The library of one game, or of all. An own game's mishap table comes too, whichever game it is filed under. */
export function packText(world: World, onlyGame?: string | null): string {
  const { state } = world
  const isWanted = (game: string) => !onlyGame || game === onlyGame
  const gameIds = new Set(Object.keys(state.games).filter(isWanted))
  const tables = new Set([
    ...Object.values(state.tables).filter(({ game }) => isWanted(game)),
    ...[...gameIds].flatMap((id) => mishapTableOf(world, id) ?? []),
  ])
  for (const table of tables) {
    gameIds.add(table.game)
    for (const linked of linkedTables(state, table, table.rows)) tables.add(linked)
  }
  return json({
    spellwarden: 'pack',
    version: FILE_VERSION,
    games: [...gameIds].flatMap((id) => carriedGame(world, id) ?? []),
    spells: Object.values(state.spells)
      .filter(({ game }) => isWanted(game))
      .map(withoutId),
    tables: [...tables].map(withoutId),
  } satisfies Pack)
}

function tidyFormula(text: string): string {
  const formula = parseFormula(text)
  return formula.ok ? formatFormula(formula.value) : text
}

function tidyDuration(text = ''): string {
  const duration = parseDuration(text)
  return duration.ok ? formatDuration(duration.value) : text
}

/** Other programs show only words, so a row's timer and damage are put into words unless they are there already. */
function fullText(row: Row): string {
  const { min, max, name, text } = row
  const guesses = consequencesIn({ min, max, name, text }, characterWords(undefined))
  const worded: Partial<Row> = Object.assign({}, ...guesses.map(({ change }) => change))
  const victims = row.area ? `You and all within ${row.area}` : 'You'
  const duration = tidyDuration(row.duration)
  const lasting =
    duration === 'scene' ? 'for the scene' : duration === 'permanent' ? 'until it is ended' : `for ${duration}`
  const sentences = [
    row.damage &&
      !worded.damage &&
      `${victims} take ${tidyFormula(row.damage)} damage${row.save === 'half' ? ', or half on a save' : ''}.`,
    duration !== 'instant' && !worded.duration && `It lasts ${lasting}.`,
    row.tickDamage &&
      !worded.tickDamage &&
      `You take ${tidyFormula(row.tickDamage)} damage every ${tidyDuration(row.every)}.`,
    row.touchDamage && !worded.touchDamage && `A touch deals ${tidyFormula(row.touchDamage)} damage.`,
  ]
  return [row.text, ...sentences.filter((sentence) => sentence && !row.text.includes(sentence))]
    .filter(Boolean)
    .join(' ')
}

/** A name that is only the row's first words is not said twice. */
function wording(row: Row, escape: (text: string) => string, bold: (name: string) => string): string {
  const text = fullText(row)
  const unnamed = nameAndText(text)
  if (unnamed.name === row.name && unnamed.text === text) return escape(text)
  return bold(escape(row.name)) + (text && `: ${escape(text)}`)
}

function closedRows({ dice, rows }: Table): (Row & { max: number })[] {
  const openEnd = openEndFor(dice, rows)
  return rows.map((row) => ({ ...row, max: row.max ?? openEnd }))
}

/** Obsidian's Dice Roller needs `dice:` in the header, closed ranges, two columns and a block id. */
export function tableMarkdown(table: Table): string {
  const name = escapeMarkdown(table.name)
  const blockId =
    fold(table.name)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'table'
  // It cannot match a negative range, so the dice and the rows are raised together.
  const lift = -Math.min(0, ...table.rows.map(({ min }) => min))
  const rows = closedRows(table).map(
    (row) =>
      `| ${formatRange({ min: row.min + lift, max: row.max + lift }, '-')} | ${wording(row, escapeMarkdown, (text) => `**${text}**`)} |`,
  )
  const header = [`| dice: ${tidyFormula(table.dice)}${lift > 0 ? `+${lift}` : ''} | ${name} |`, '| --- | --- |']
  return [`# ${name}`, '', ...header, ...rows, '', `^${blockId}`, ''].join('\n')
}

/** Brackets are entities, or Foundry would take them for rolls and links. */
const foundryHtml = (text: string) =>
  escapeHtml(text)
    .replaceAll('[', '&#91;')
    .replace(/\r\n?|\n/g, '<br>')

/** Version 12 reads `text` and 13 `description`. The flags bring a row's consequences back whole. */
export function tableFoundry(table: Table): string {
  const results = closedRows(table).map((row, index) => {
    const { min, max, name: _name, text: _text, ...consequences } = row
    const text = wording(row, foundryHtml, (name) => `<strong>${name}</strong>`)
    const weight = table.rows[index]?.max === null ? 1 : max - min + 1
    return {
      type: 'text',
      text,
      description: text,
      range: [min, max],
      weight,
      drawn: false,
      flags: { spellwarden: consequences },
    }
  })
  return json({
    name: table.name,
    description: '',
    formula: tidyFormula(table.dice),
    replacement: true,
    displayRoll: true,
    results,
    _stats: { coreVersion: '12.331' },
  })
}
