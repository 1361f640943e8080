import { describe, expect, it } from 'vitest'
import { file, imported, pasted, rangesOf } from './support'

const read = (name, text, choices = {}) => imported(file(name, text), { game: 'mystara', ...choices })
const names = (items) => items.map(({ name }) => name)
const spell = (name) => `## ${name}\nRange: 30 ft\nDuration: 1 hour\n\nIt glows.\n`

describe('a record without the shape of its neighbours', () => {
  const sheet = ['Name,Level,Range,Text', ...['Ember', 'Rime', 'Gust'].map((name) => `${name},2,Touch,It glows.`)]
  const text = [...sheet, 'Copied by,,,A hedge witch of the marsh.'].join('\n')

  it('starts unticked, and is listed with the reason', async () => {
    const { spells, preview } = await read('spells.csv', text)
    expect(names(spells)).toEqual(['Ember', 'Rime', 'Gust'])
    expect(preview.shown.items.at(-1)).toMatchObject({ name: 'Copied by', ticked: false })
    expect(preview.skipped).toEqual([{ where: 'line 5', reason: expect.stringContaining('no level or range') }])
  })

  it('comes in once ticked', async () => {
    const { spells, preview } = await read('spells.csv', text, { ticks: { 'list0:3': true } })
    expect(spells).toHaveLength(4)
    expect(preview.skipped).toEqual([])
  })

  it('is judged by its own file', async () => {
    const files = [
      file('a.md', ['Ember', 'Rime', 'Gust'].map(spell).join('\n')),
      file('b.csv', 'Name,Text\nHush,All is still.'),
    ]
    expect((await imported(files, { game: 'mystara' })).spells).toHaveLength(4)
  })

  it('is no row, if it only holds a place', async () => {
    const { table, preview } = await read('mishaps.json', JSON.stringify(['-', 'You glow.', 'You hum.']))
    expect(names(table.rows)).toEqual(['You glow', 'You hum'])
    expect(preview.skipped).toHaveLength(1)
  })
})

it('says when it found only names', async () => {
  const { preview } = await read('spells.json', '["Ember", "Rime"]')
  expect(preview.notes.join()).toContain('Only names')
})

it('leaves out headings under a level, where tables describe the spells', async () => {
  const tier = '## Tier 1\n|Spell|Effect|\n|-|-|\n|Ember|It glows.|\n|Rime|It bites.|\n'
  const rules = '## Tier 6\n### Writing one\nIt takes a week.\n### The price\nIt is dear.'
  expect(names((await read('spells.md', tier + rules)).spells)).toEqual(['Ember', 'Rime'])
})

it('leaves out a table of figures beside a table of mishaps', async () => {
  const figures = '## Boosts\n|Margin|Targets|Reach|\n|-|-|-|\n|1|+1|2× reach|\n|2|+2|3× reach|\n'
  const { tables } = await read('magic.md', `${figures}## Mishaps\n|d2|Effect|\n|-|-|\n|1|You glow.|\n|2|You hum.|`)
  expect(names(tables)).toEqual(['Mishaps'])
})

describe('tables side by side', () => {
  it.each([
    [
      'a.csv',
      'd2,Minor,,d3,Major\n1,You glow.,,1,You burn.\n2,You hum.,,2,You freeze.\n,,,3,You fall.',
      ['Minor', 'Major'],
    ],
    [
      'a.md',
      '|d2|Minor|d3|Major|\n|-|-|-|-|\n|1|You glow.|1|You burn.|\n|2|You hum.|2|You freeze.|\n|||3|You fall.|',
      ['Minor', 'Major'],
    ],
    [
      'a.csv',
      'Minor,,Major\nRoll,Effect,Roll,Effect\n1,You glow.,1,You burn.\n2,You hum.,2,You freeze.\n,,3,You fall.',
      ['Minor', 'Major'],
    ],
    ['a.csv', '1,You glow.,1,You burn.\n2,You hum.,2,You freeze.\n,,3,You fall.', ['a', 'a (2)']],
  ])('are apart where each starts its rolls again: %s %#', async (name, text, titles) => {
    const { tables, preview } = await read(name, text)
    expect(names(tables)).toEqual(titles)
    expect(tables.map(({ dice, rows }) => [dice, names(rows).join()])).toEqual([
      ['1d2', 'You glow,You hum'],
      ['1d3', 'You burn,You freeze,You fall'],
    ])
    expect(preview.skipped).toEqual([])
  })

  it('are apart in pasted lines', async () => {
    const { tables } = await imported(pasted('1. You glow. 1. You burn.\n2. You hum. 2. You freeze.'))
    expect(tables.map(({ rows }) => names(rows).join())).toEqual(['You glow,You hum', 'You burn,You freeze'])
  })

  it('are apart under the keys of JSON rows, whose last may be open', async () => {
    const ranges = [
      { min: 1, max: 20, fire: 'You glow.', frost: 'You shiver.' },
      { min: 21, max: null, fire: 'You burn.', frost: 'You freeze.' },
    ]
    const { tables } = await read('failures.json', JSON.stringify(ranges))
    expect(names(tables)).toEqual(['fire', 'frost'])
    expect([tables[1].dice, rangesOf(tables[1])]).toEqual([
      '1d21',
      [
        [1, 20],
        [21, null],
      ],
    ])
  })
})

it('labels a guessed link with the name under which its table comes in', async () => {
  const text =
    '## Omens\n|d2|Effect|\n|-|-|\n|1|Roll on Dooms.|\n|2|You hum.|\n## Dooms\n|d2|Effect|\n|-|-|\n|1|You burn.|\n|2|You fall.|'
  const { scenario } = await read('a.md', text)
  const { preview, table } = await imported(file('a.md', text), { game: 'mystara', duplicates: 'keep' }, scenario)
  expect(table.rows[0].rollsOn).toBe('Dooms (2)')
  expect(preview.shown.items[0].guesses).toMatchObject([{ text: 'Rolls on Dooms (2)', taken: true }])
})

it.each([
  [
    'codes before the wording',
    'surges.csv',
    'V,1,You glow like a coal.\nV,2,You hum like a hive.\nV,1,You drip like a tap.',
    'You glow like a coal',
  ],
  [
    'a name over its wording',
    'mishaps.md',
    '**1. Last Warning**\nYou glow.\n**2. Hive Song**\nYou hum.',
    'Last Warning',
  ],
])('names a row rightly with %s', async (_, name, text, first) => {
  expect((await read(name, text)).table.rows[0].name).toBe(first)
})

it('reads values that are wrapped with their data type, and takes no critical’s damage for the spell’s', async () => {
  const system = {
    description: { type: 'String', value: 'A shove. A critical casting inflicts 2d6 damage.' },
    damage: { type: 'String', value: '' },
    level: { type: 'Number', value: 3 },
  }
  const { spells } = await read('a.json', JSON.stringify({ name: 'Shove', type: 'spell', system }))
  expect(spells[0]).toMatchObject({ text: system.description.value, damage: '', values: { level: 3 } })
})

describe('what stands around rows', () => {
  it('takes a first line amid sentences for the title, and lists a later one', async () => {
    const rows = ['You glow.', 'You hum.', 'You drip.', 'Worse Things', 'You burn.', 'You freeze.', 'You fall.']
    const { table, preview } = await imported(pasted(['Miscast Table', ...rows].join('\n')))
    expect([table.name, table.rows.length]).toEqual(['Miscast Table', 6])
    expect(preview.skipped).toMatchObject([{ where: 'line 5' }])
  })

  it('takes a title that opens with a number for no row', async () => {
    const { table } = await imported(pasted('20 New Mishaps\n\nRoll below.\n\n  1. You glow.\n  2. You hum.'))
    expect(names(table.rows)).toEqual(['You glow', 'You hum'])
  })

  it('keeps a page’s foot out of the last row', async () => {
    const { table, preview } = await imported(pasted('1 You glow.\n2 You hum.\n3 You drip.\nNo comments yet:'))
    expect(table.rows[2].text).toBe('You drip.')
    expect(preview.skipped).toMatchObject([{ where: 'line 4' }])
  })

  it('finds no spells in the labelled preface of a mishap table', async () => {
    const preface = 'Miscasts\n\nA Rule\nDescription: Roll on doubles.\n\nThe Roll\nNote: Add one for iron.\n\n'
    const { spells, tables } = await imported(pasted(`${preface}1 : You glow.\n2 : You hum.`))
    expect([spells, tables.map(({ rows }) => names(rows))]).toEqual([[], [['You glow', 'You hum']]])
  })
})

it('keeps a spell that shares its name with a label', async () => {
  const text = '**Resistance**: You shrug off the cold.\n\n**Ember**: A coal leaps.\n\n**Rime**: A frost bites.'
  expect(names((await read('spells.md', text)).spells)).toEqual(['Resistance', 'Ember', 'Rime'])
})

it('reads the level in a subtitle of any wording', async () => {
  const entry = (name, level) => `## ${name}\n\n_Lesser hedge charm (Level ${level})_\n**Range** Touch\n\nIt glows.\n`
  const { spells } = await read('spells.md', entry('Ember', 2) + entry('Rime', 5))
  expect(spells.map(({ values }) => values.level)).toEqual([2, 5])
})

it('reads a table of properties as its spell’s', async () => {
  const entry = (name) => `## ${name}\nIt glows.\n\n|Property|Value|\n|-|-|\n|Mana cost|2|\n|Wand|Yes|\n\n`
  const { spells, preview } = await read('spells.md', ['Ember', 'Rime'].map(entry).join(''))
  expect(spells).toMatchObject([{ name: 'Ember', text: 'It glows.\n\nMana cost: 2\nWand: Yes' }, { name: 'Rime' }])
  expect(preview.notes).toEqual([])
})

it('keeps a casting number, and takes no path for the text', async () => {
  const spells = [
    { name: 'Ember', castingNumber: 6, range: 'You', folder: 'Book of the Marsh/Hedge magic/Lore of coals' },
  ]
  expect((await read('spells.json', JSON.stringify(spells))).spells[0].text).toBe('Casting number: 6')
})

describe('nothing is misread without a word', () => {
  it('says when nothing tells spells from a table, until the GM has', async () => {
    const text = pasted('1. Climb - you go up.\n2. Odour - the air turns.')
    expect((await imported(text)).preview.notes.join()).toContain('It is read as a table at line 1')
    const { preview } = await imported(text, { lists: { list0: { kind: 'spells' } } })
    expect(preview.notes).toEqual([])
  })

  it('lists a line that a heading cuts off from the rest', async () => {
    const { preview } = await read(
      'surges.txt',
      'you glow like a coal\n# of teeth doubles\nyou hum all day\nyou drip all night',
    )
    expect(preview.skipped).toMatchObject([{ where: 'line 1' }])
  })

  it('keeps the prose after unpunctuated rows out of the last', async () => {
    const { table } = await imported(pasted('1-2 - you glow\n3-4 - you hum\n5-6 - you fall\nSpells have three parts.'))
    expect(table.rows[2].text).toBe('you fall')
  })

  it('names no spell after a file that holds several', async () => {
    const stats = 'Range: Touch\nDuration: 1 hour\nIt glows.\n\n'
    const { spells, preview } = await read('notes.txt', `${stats}Ember\n${stats}Rime\n${stats}`)
    expect(names(spells)).toEqual(['Ember', 'Rime'])
    expect(preview.skipped).toMatchObject([{ where: 'line 1' }])
  })

  it('leaves a label out of a heading’s name', async () => {
    const { spells } = await read('a.md', ['Spell: Ember', 'Spell: Rime'].map(spell).join('\n'))
    expect(names(spells)).toEqual(['Ember', 'Rime'])
  })

  it('does not deal on casting the dice that a spell adds to other blows', async () => {
    const { spells } = await read('a.csv', 'Name,Damage,Text\nQuarry,1d6,Your arrows deal an extra 1d6 damage.')
    expect(spells[0].damage).toBe('')
  })

  it('starts no timer for time that is past', async () => {
    const { table } = await read('mishaps.txt', '1. You forget the last 1d4 minutes.\n2. You hum.')
    expect(table.rows[0].duration).toBeUndefined()
  })
})
