import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { planImport, readSources } from '../../../electron/exchange/import'
import { packText } from '../../../electron/exchange/library-files'
import { characterFile } from '../../../electron/rules/party/transfer'
import { Scenario } from '../../support/scenario'

export const fixture = (name) => ({
  name,
  bytes: readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url)),
})
export const file = (name, text) => ({ name, bytes: Buffer.from(text) })
export const packOf = (home, game) => file('pack.json', packText(home.world, game))
export const fileOf = (home, name) => file('them.json', JSON.stringify(characterFile(home.world, home.character(name))))
export const pasted = (text) => ({ name: 'Pasted text', text })

/** Imports through the real rules, and returns the preview with whatever changed in the library. */
export async function imported(sources, choices = {}, scenario = new Scenario()) {
  const reading = await readSources(scenario.world, [sources].flat())
  if (!reading.ok) throw new Error(reading.error)
  const { preview, work } = planImport(scenario.world, reading.value, choices)
  const before = scenario.state
  const refusal = preview.count > 0 ? scenario.run(work) : undefined
  if (refusal) throw new Error(refusal)
  const changed = (kind) => Object.values(scenario.state[kind]).filter((item) => item !== before[kind][item.id])
  const [spells, tables] = [changed('spells'), changed('tables')]
  return { preview, scenario, spells, tables, table: tables[0] }
}

export const failure = async (...sources) => (await readSources(new Scenario().world, sources)).error

export const rangesOf = (table) => table.rows.map(({ min, max }) => [min, max])

export function workbook(rows, padding = '') {
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
  const xml = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, at) => cell(value, `${'ABCDEFGH'[at]}${row + 1}`)).join('')}</row>`,
  )
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
  const parts = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relations}"><sheets><sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${xml.join('')}${padding}</sheetData></worksheet>`,
  }
  const entries = Object.entries(parts).map(([path, text]) => [path, strToU8(text)])
  return { name: 'book.xlsx', bytes: zipSync(Object.fromEntries(entries), { level: 1 }) }
}
