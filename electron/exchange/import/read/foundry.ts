import { z } from 'zod'
import { rowSchema, type Row } from '../../../../shared/library'
import { checkRows, skip, Unreadable, type Reader } from './findings'
import { boldLead, plainText, withoutLinks } from './markup'
import { diceOfHeader } from '../interpret/tables/dice'
import { addTable, rowWording } from '../interpret/tables/rows'

const words = z.union([z.string(), z.number().transform(String)]).catch('')
const bound = z.union([
  z.int(),
  z
    .string()
    .regex(/^\s*-?\d{1,9}\s*$/)
    .transform(Number),
])

/** Versions 10 to 12 keep the wording in `text`; 13 has `name` and `description`. */
const resultSchema = z.object({
  name: words,
  text: words,
  description: words,
  range: z.tuple([bound, bound]).optional().catch(undefined),
  weight: z.int().positive().catch(1),
  flags: z
    .object({ spellwarden: rowSchema.omit({ min: true, max: true, name: true, text: true }) })
    .optional()
    .catch(undefined),
})

export const rollTableSchema = z.object({ name: words, formula: words, results: z.array(z.unknown()) })

const shown = (html: string) => plainText(withoutLinks(html.replace(/&amp;(?=Reference\[)/g, '&')))

export function readRollTable(reader: Reader, table: z.infer<typeof rollTableSchema>): void {
  checkRows(table.results.length)
  const name = table.name.trim() || reader.title
  if (table.results.length > 0 && table.results.every((result) => typeof result === 'string'))
    throw new Unreadable(
      'holds only the ids of its rows, which are in other files. In Foundry, right-click the table and choose Export Data.',
    )

  const results = table.results.map((result) => resultSchema.safeParse(result).data)
  const isWeighted = results.every((result) => !result?.range)
  const rows: Row[] = []
  for (const [index, result] of results.entries()) {
    const where = reader.at(`${name}, result ${index + 1}`)
    const html = result?.description || result?.text || ''
    const [label, text] = [shown(result?.name ?? ''), shown(html)]
    const last = rows.at(-1)?.max ?? 0
    const [min, max] = result?.range ?? (result && isWeighted ? [last + 1, last + result.weight] : [])
    if (!label && !text) skip(reader, where, 'It has no wording.')
    else if (min === undefined || max === undefined || max < min)
      skip(reader, where, 'Its range is missing, or runs backwards.')
    else rows.push({ min, max, ...rowWording(label, text, boldLead(html)), ...result?.flags?.spellwarden })
  }
  addTable(reader, { where: reader.at(name), name, dice: diceOfHeader(table.formula), rows })
}
