import { describe, expect, it } from 'vitest'
import { file, fixture, imported, pasted, rangesOf } from './support'

const small = (name) => fixture(`small/${name}`)
const inMystara = (source) => imported(source, { game: 'mystara' })
const outline = ({ name, values, range, duration }) => [name, values.level, range, duration].join(' | ')

const MOTH = 'Moth Lantern | 2 | 30 ft | 1 hour'
const SALT = 'Salt Tongue | 3 | Self | 1 minute'

it.each([
  ['subtitle.md', 'Moth Lantern | 2 | Near | 1 hour', 'Salt Tongue | 3 | Self | 5 rounds'],
  ['school-line.txt', MOTH, SALT],
  ['headings.md', 'Moth Lantern | 1 |  | instant', 'Salt Tongue | 1 |  | instant'],
  ['short-labels.md', 'Moth Lantern | 2 | 30 ft | 6 turns', 'Salt Tongue | 2 | Self | 1 turn'],
  ['contents.md', 'Moth Lantern | 1 | 30 ft | 6 turns', 'Salt Tongue | 6 | Self | 1 turn'],
  ['nested.json', MOTH],
  ['wrapped.json', MOTH],
  ['foundry-item.json', 'Moth Lantern | 2 | near | 1 day'],
  ['foundry-pack.db', 'Moth Lantern | 2 |  | instant', 'Salt Tongue | 3 |  | instant'],
  ['durations.csv', 'Moth Lantern | 1 |  | 1 minute', 'Salt Tongue | 1 |  | instant'],
  [
    'ditto.tsv',
    'Shout | 1 | 30 ft | instant',
    'Glow | 1 | 30 ft | instant',
    'Shrink | 2 | 30 ft | instant',
    'Last | 2 | Touch | instant',
  ],
  [
    'inch.tsv',
    'Shout | 1 | 30 ft | instant',
    'Glow | 1 | 10 ft | instant',
    'Shrink | 2 | Touch | instant',
    'Last | 2 | Touch | instant',
  ],
])('reads the spells in %s', async (name, ...expected) => {
  expect((await inMystara(small(name))).spells.map(outline)).toEqual(expected)
})

it.each(['nested.json', 'wrapped.json', 'foundry-item.json'])('finds the text in %s', async (name) => {
  expect((await inMystara(small(name))).spells[0].text).toBe('Pale moths gather and glow.')
})

describe('the same two spells', () => {
  it.each(
    Object.entries({
      'from a PDF':
        pasted(`Moth Lantern\n2nd-level evocation\nRange: 30 feet\nComponents: V, M (a wick and\nsome wool)\nDuration: 1 hour\nMoths glow.
Salt Tongue\n3rd-level divination\nRange: Self\nDuration: 1 minute\nLies are brine.`),
      'with labels beside their names': pasted(`Moth Lantern Range: 30'\nWitch 2, Druid 4 Duration: 1 hour\nMoths glow.
Salt Tongue Range: Self\nWitch 3 Duration: 1 minute\nLies are brine.`),
      'with the level beside a bold name': file(
        'a.md',
        '**Moth Lantern** (Level 2)\n- Range: 30 ft\n- Duration: 1 hour\n- Moths glow.\n- Pale\n\n**Salt Tongue** (Level 3)\n- Range: Self\n- Duration: 1 minute\n- Lies are brine.',
      ),
      'as items of a list': file(
        'a.md',
        `1. Moth Lantern (Level 2)\n   * R: 30' T: one D: 1 hour\n   * Moths glow.
2. Salt Tongue (Level 3)\n   * R: Self D: 1 minute\n   * Lies are brine.`,
      ),
      'on a web page': file(
        'a.html',
        `<h1>Hedge spells</h1><h2>Moth Lantern</h2><p><b>Level:</b> 2<br><b>Range</b>: 30 ft<br>Duration: 1 hour<p>Moths glow.
<h2>Salt Tongue</h2><table><tr><th>Level<td>3<tr><th>Range<td>Self<tr><th>Duration<td>1 minute</table><p>Lies are brine.`,
      ),
      'keyed by name': file(
        'a.yml',
        `Moth Lantern: {level: 2, range: 30 ft, duration: 1 hour, desc: Moths glow.}
Salt Tongue: {level: 3, range: Self, duration: 1 minute, desc: [Lies are brine.]}`,
      ),
      'keyed by level': file(
        'a.json',
        `{"2":[{"name":"Moth Lantern","range":{"value":30,"units":"ft"},"duration":"1 hour","text":"Moths glow."}],
"3":[{"name":"Salt Tongue","range":"Self","duration":{"value":1,"units":"minute"},"text":"Lies are brine."}]}`,
      ),
      'with no header, and the level first': file(
        'a.csv',
        '2;Moth Lantern;30 ft;1 hour;Moths glow.\n3;Salt Tongue;Self;1 minute;Lies are brine.',
      ),
    }),
  )('%s', async (_, source) => {
    const { spells, preview } = await inMystara(source)
    expect(spells.map(outline)).toEqual([MOTH, SALT])
    expect(spells.map(({ text }) => text.split('\n')[0])).toEqual(['Moths glow.', 'Lies are brine.'])
    expect(preview.skipped).toEqual([])
  })

  it.each([
    '{"level 1":{"Moth Lantern":"Moths glow here."},"level 2":{"Salt Tongue":"Lies are like brine."}}',
    'Moth Lantern: Moths glow here.\nSalt Tongue: Lies are like brine.',
    '**Moth Lantern**\n\nMoths glow here.\n\n**Salt Tongue**\n\nLies are like brine.',
    '# Witch spells\n1. **Moth Lantern:** Moths glow here.\n2. **Salt Tongue:** Lies are like brine.',
    '| d2 | Spell | Effect |\n|-|-|-|\n|1|Moth Lantern|Moths glow here.|\n|2|Salt Tongue|Lies are like brine.|',
  ])('with only a name and a text: %j', async (text) => {
    expect((await imported(pasted(text))).spells).toMatchObject([
      { name: 'Moth Lantern', text: 'Moths glow here.' },
      { name: 'Salt Tongue', text: 'Lies are like brine.' },
    ])
  })
})

it.each([
  ['unnumbered.csv', '1d3', '1,1 2,2 3,3'],
  ['strings.json', '1d3', '1,1 2,2 3,3'],
  ['keyed-table.json', '1d3', '1,1 2,2 3,3'],
  ['html-table.md', '1d4', '1,1 2,2 3,3 4,4'],
  ['two-columns.md', '1d6', '1,1 2,2 3,3 4,4 5,5 6,6'],
  ['from-zero.txt', '1d7-1', '0,0 1,1 2,2 3,3 4,4 5,5 6,6'],
  ['shared-prefix.txt', '1d4', '1,1 2,2 3,3 4,4'],
  ['uk-dates.xlsx', '1d20', '1,5 6,10 11,20'],
  ['slash-dates.csv', '1d20', '1,5 6,10 11,20'],
  ['de-dates.csv', '1d20', '1,5 6,10 11,20'],
  ['us-dates.xlsx', '1d100', '1,1 2,30 31,100'],
])('reads the table in %s', async (name, dice, ranges) => {
  const { table } = await imported(small(name))
  expect([table.dice, rangesOf(table).join(' ')]).toEqual([dice, ranges])
  expect(new Set(table.rows.map((row) => row.name)).size).toBe(table.rows.length)
})

it.each([
  ['a.txt', '1 Sand, at last. 3 A bell rings.\n2 Wicks light. 4 Milk sours.'],
  ['a.txt', '1 Sand, at last.\n3 A bell rings.\n2 Wicks light.\n4 Milk sours.'],
  ['a.csv', 'Sand, at last.\nWicks light.\nA bell rings.\nMilk sours.'],
  ['a.txt', '1,Sand, at last.\n2,Wicks light.\n3,A bell rings.\n4,Milk sours.'],
  ['a.md', '## Mishaps\nSand, at last.\nWicks light.\nA bell rings.\nMilk sours.'],
])('reads four rows from %s %j', async (name, text) => {
  const { table } = await imported(file(name, text))
  expect(table.rows.map((row) => `${row.min} ${row.text}`)).toEqual([
    '1 Sand, at last.',
    '2 Wicks light.',
    '3 A bell rings.',
    '4 Milk sours.',
  ])
})

it('keeps the steps under a bullet in its spell', async () => {
  const { spells } = await imported(
    file('a.md', '# Spells\n* **Mist (Rev.):** Choose:\n   1) Damp\n   2) Dry\n* **Hail:** It is hard.'),
  )
  expect(spells).toMatchObject([{ name: 'Mist (Rev.)', text: 'Choose:\n1) Damp\n2) Dry' }, { name: 'Hail' }])
})

it('splits columns that share their rolls into tables', async () => {
  const { tables } = await imported(
    file('a.csv', 'd4,Minor,Major\n1,Sand fills a boot.,A dune buries you.\n2-4,A bell rings.,A belfry falls.'),
  )
  expect(tables.map(({ name, rows }) => `${name}: ${rows[1].text}`)).toEqual([
    'Minor: A bell rings.',
    'Major: A belfry falls.',
  ])
})

it('keeps a line break in a quoted cell, though it halves the row', async () => {
  const { table } = await imported(file('a.csv', 'd2,Name,Effect\n1,"Old\nCrows",They follow.\n2,Fog,It lifts.'))
  expect(table.rows.map(({ name }) => name)).toEqual(['Old Crows', 'Fog'])
})

it('rolls on the table that a row links to', async () => {
  const { tables, scenario } = await imported(small('linked-tables.md'), {
    game: 'blade',
    lists: { list0: { slot: 'mishap' } },
  })
  expect(tables.map(({ name }) => name)).toEqual(['Slip', 'Small', 'Big'])
  scenario.type('add Mira blade mind 9 stamina 6 health 6', 'teach Mira Adhere', 'Mira Adhere 6 6', '5', '1', '4')
  expect(scenario.values('Mira').stamina).toBe(2)
  expect(scenario.text).toContain('You take 1d6 damage')
  expect(scenario.type('roll Slip', '2', '2').text).toContain('Sparks')
})

describe('whatever looked like a record and was not imported is listed', () => {
  it.each([
    [
      'a.md',
      '## Preface\nHello all.\n## Mist\nRange: Self\nLevel: 1\n## Hail\nRange: Self\nLevel: 2',
      'line 1',
      'none of the labels',
    ],
    ['a.txt', 'Mist\nRange: Self\nLevel: 1\nDamp.\nRange: Far\nLevel: 2\nHard.', 'line 5', 'It has no name'],
    [
      'a.json',
      '[{"name":"Mist","type":"spell","system":{"level":1}},{"name":"Axe","type":"weapon","system":{"range":5}}]',
      'item 2',
      'not a spell',
    ],
    ['a.csv', 'd4,Effect\n1,Rain falls.\n2-3,Sun shines.\nfour,Fog lifts.', 'line 4', '“four” is not a roll'],
    [
      'a.md',
      '# Mishaps\n1. Rain falls.\n2. Sun shines.\n# How to play\n1. Roll the dice.\n2. Read the row.',
      'line 5',
      'How to play (2 items)',
    ],
  ])('%s %j', async (name, text, where, reason) => {
    expect((await imported(file(name, text))).preview.skipped).toEqual([
      { where, reason: expect.stringContaining(reason) },
    ])
  })
})

describe('the GM puts it right', () => {
  const list = pasted('1. Hush. You cannot speak for 1 hour.\n2. Burn. You take 1d6 damage.')

  it('by switching between a table and spells', async () => {
    expect((await imported(list, { lists: { list0: { kind: 'spells' } } })).spells).toMatchObject([
      { name: 'Hush' },
      { name: 'Burn', damage: '' },
    ])
    const { table } = await imported(file('a.csv', 'Name,Effect\nMist,Damp.\nHail,Hard.'), {
      lists: { list0: { kind: 'table' } },
    })
    expect(table).toMatchObject({ dice: '1d2', rows: [{ name: 'Mist', text: 'Damp.' }, { name: 'Hail' }] })
  })

  it('by unticking a row, or a timer and with it what needs the timer', async () => {
    const { table, preview } = await imported(list, { ticks: { 'list0:1': false, 'list0:0 timer': false } })
    expect(table.rows).toEqual([{ min: 1, max: 1, name: 'Hush', text: 'You cannot speak for 1 hour.' }])
    expect(preview.shown.items[0].guesses.map(({ taken }) => taken)).toEqual([false, false])
    expect(preview.lists[0].notes).toContain('It has no row for 2.')
  })

  it('and a second table with no title is not a duplicate', async () => {
    const { scenario } = await imported(list)
    expect((await imported(list, {}, scenario)).table.name).toBe('Imported table (2)')
  })

  it('and is told of rows that overlap', async () => {
    const { preview } = await imported(file('a.csv', 'd4,Effect\n1-3,Rain\n3-4,Sun'))
    expect(preview.lists[0].notes).toEqual([expect.stringContaining('overlap on 3')])
  })
})
