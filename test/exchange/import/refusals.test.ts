import { expect, it } from 'vitest'
import { failure, file, imported, pasted, workbook } from './support'

it.each([
  ['is empty', () => pasted(' \n')],
  ['no spell list or roll table', () => pasted('It was a long night, and nobody slept.')],
  ['is a PDF', () => file('book.pdf', '%PDF-1.7')],
  ['a typesetter’s source', () => file('table.tex', '\\item[01--09] You glow.')],
  ['not valid JSON', () => file('table.json', '{"name":')],
  ['only the ids', () => file('table.json', '{"name":"Loot","results":["a1","b2"]}')],
  ['Foundry journal', () => file('log.json', '{"name":"Log","pages":[]}')],
  ['newer Spellwarden', () => file('pack.json', '{"spellwarden":"pack","version":2}')],
  ['not an Excel workbook', () => file('book.xlsx', 'PK\x03\x04 and no more')],
  ['20 MB', () => file('list.csv', Buffer.alloc(21 * 2 ** 20))],
  ['20,000 rows', () => file('list.csv', `Name,Level\n${'Mist,1\n'.repeat(20_001)}`)],
  ['once unpacked', () => workbook([['Name']], ' '.repeat(61 * 2 ** 20))],
  ['500,000 lines', () => file('list.txt', '\n'.repeat(19e6))],
  ['100,000 characters in a line, at line 1', () => file('list.csv', '"'.repeat(19e6))],
  ['2,000,000 parts', () => file('list.json', '['.repeat(19e6))],
  ['500 nested tags', () => file('page.html', '<div>'.repeat(1000))],
  [
    '20 MB once unpacked',
    () => file('list.yml', `a: &a ${'word '.repeat(3000)}\nb:\n${'- {name: X, text: *a}\n'.repeat(2000)}`),
  ],
  ['20 MB once unpacked', () => file('list.tsv', `Name\tText\nA\t${'word '.repeat(3000)}\n${'B\t"\n'.repeat(2000)}`)],
  ['not valid JSON at line 2', () => file('pack.db', '{"name":"A"}\n{"name":')],
  ['500 columns', () => workbook([['Name']], '<row r="9999"><c r="XFD9999"><v>1</v></c></row>')],
])('says: %s', async (cause, source) => expect(await failure(source())).toContain(cause))

it('says why a table with too many dice gives nothing', async () => {
  const { preview } = await imported(file('table.csv', '101d6,Result\n101,Low\n102,High'))
  expect(preview).toMatchObject({ count: 0, notes: [expect.stringContaining('100 dice')] })
})
