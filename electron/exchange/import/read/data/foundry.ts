import { z } from 'zod'
import { rowSchema } from '../../../../../shared/library'
import { diceOfHeader } from '../../words/dice'
import { shortened } from '../../words/names'
import { addList, NAME, spend, TEXT, type FoundRecord, type Reader } from '../findings'
import { checkRows, Unreadable } from '../limits'
import { boldLead, plainText, withoutLinks } from '../markup'
import { isProperties, type Properties } from './parse'

const words = z.union([z.string(), z.number().transform(String)]).catch('')

/** Versions 10 to 12 keep the wording in `text`; 13 has `name` and `description`. */
const resultSchema = z.object({
  name: words,
  text: words,
  description: words,
  documentCollection: words,
  documentUuid: words,
  range: z.tuple([words, words]).optional().catch(undefined),
  weight: z.int().positive().catch(1),
  flags: z
    .object({ spellwarden: rowSchema.omit({ min: true, max: true, name: true, text: true }) })
    .optional()
    .catch(undefined),
})

const tableSchema = z.object({ name: words, formula: words, results: z.array(z.unknown()) })

const isResult = (result: unknown) =>
  isProperties(result) && (Array.isArray(result.range) || 'weight' in result || 'drawn' in result)

/** Reads a Foundry RollTable. Says whether the data is one. */
export function readRollTable(reader: Reader, data: Properties): boolean {
  if (!Array.isArray(data.results)) return false
  checkRows(data.results.length)
  const { name, formula, results: given } = tableSchema.parse(data)
  if (
    given.length > 0 &&
    given.every((result) => typeof result === 'string' && /^[a-z\d]*\d[a-z\d]*$|^\w{16}$/i.test(result))
  )
    throw new Unreadable(
      'holds only the ids of its rows, which are in other files. In Foundry, right-click the table and choose Export Data.',
    )
  if (!given.some(isResult)) return false

  const results = given.map((result) => resultSchema.parse(isProperties(result) ? result : {}))
  const isWeighted = results.every(({ range }) => !range)
  const title = shortened(name.trim() || reader.title, 60)
  let weights = 0
  const records = results.map((result, index): FoundRecord => {
    const html = result.description || result.text
    spend(reader, html.length + result.name.length)
    const [label = '', text = ''] = [result.name, html].map((each) => plainText(withoutLinks(each)))
    const range = isWeighted ? [weights + 1, (weights += result.weight)] : result.range
    const isLink = /RollTable/.test(result.documentCollection + result.documentUuid)
    return {
      where: reader.at(`${title}, result ${index + 1}`),
      cells: new Map([
        [NAME, label],
        [TEXT, text],
      ]),
      roll: range?.join(' to '),
      bold: boldLead(html),
      link: isLink ? label || text : /RollTable\.[^[\]]*\]\{([^{}]*)\}/.exec(html)?.[1],
      consequences: result.flags?.spellwarden,
    }
  })
  addList(reader, { where: reader.at(title), name: name.trim(), dice: diceOfHeader(formula), kind: 'table', records })
  return true
}
