import { expect, it } from 'vitest'
import { failure, file, imported, pasted, workbook } from './support'

it.each([
  ['is empty', () => pasted(' \n')],
  ['no spell list or roll table', () => pasted('It was a long night, and nobody slept.')],
  ['is a PDF', () => file('book.pdf', '%PDF-1.7')],
  ['not valid JSON', () => file('table.json', '{"name":')],
  ['only the ids', () => file('table.json', '{"name":"Loot","results":["a1","b2"]}')],
  ['Foundry journal', () => file('log.json', '{"name":"Log","pages":[]}')],
  ['newer Spellwarden', () => file('pack.json', '{"spellwarden":"pack","version":2}')],
  ['not an Excel workbook', () => file('book.xlsx', 'PK\x03\x04 and no more')],
  ['20 MB', () => file('list.csv', Buffer.alloc(21 * 2 ** 20))],
  ['20,000 rows', () => file('list.csv', `Name,Level\n${'Mist,1\n'.repeat(20_001)}`)],
  ['once unpacked', () => workbook([['Name']], ' '.repeat(61 * 2 ** 20))],
  ['500 columns', () => workbook([['Name']], '<row r="9999"><c r="XFD9999"><v>1</v></c></row>')],
])('says: %s', async (cause, source) => expect(await failure(source())).toContain(cause))

it('says why a table with too many dice gives nothing', async () => {
  const { preview } = await imported(file('table.csv', '101d6,Result\n101,Low\n102,High'))
  expect(preview).toMatchObject({ count: 0, notes: [expect.stringContaining('100 dice')] })
})
