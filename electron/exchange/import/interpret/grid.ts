import { skip, TOP_LINES, type Reader } from '../read/findings'
import type { Grid } from '../read/grid'
import { findSpellHeader, looksLikeSpells, readSpellGrid } from './spells/grid'
import { findRollColumn, readTableGrid } from './tables/grid'

/** Decides whether a grid is a spell list or a roll table, and reads it. */
export function readGrid(reader: Reader, grid: Grid): void {
  const [first] = grid.lines
  if (!first) return
  const header = findSpellHeader(reader, grid.lines.slice(0, TOP_LINES))
  const rolls = findRollColumn(grid)
  const headers = header?.cells.filter((_, column) => column !== rolls?.column) ?? []
  const meanings = headers.map(reader.vocabulary.meaningOf)
  const hasSpellFields = meanings.includes('own') || meanings.includes('range')
  const saysSpell = headers.some((text) => /^spell[ _]?(?:name)?$/i.test(text))
  const isTitledSpells = /spells|spell ?(?:list|book)|grimoire/i.test(`${grid.name} ${reader.title}`)
  // A numbered spell list looks like a roll table, so the other headers decide.
  const isSpellList = rolls?.declared
    ? saysSpell && hasSpellFields
    : header && (saysSpell || hasSpellFields || isTitledSpells)

  if (rolls && !isSpellList) readTableGrid(reader, grid, rolls)
  else if (header || looksLikeSpells(reader, grid)) readSpellGrid(reader, grid, header)
  else skip(reader, first.where, 'This table has neither a column of rolls nor one of spell names.')
}
