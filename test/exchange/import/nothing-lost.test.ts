import { describe, expect, it } from 'vitest'
import { file, imported, rangesOf } from './support'

const read = (name, text, choices) =>
  imported(file(name, typeof text === 'string' ? text : JSON.stringify(text)), { game: 'mystara', ...choices })
const outline = ({ name, values, text }) => [name, values.level, text].join('|')
const both = (write) => [write('Gleed', 2), write('Rime', 3)].join('\n')

describe('each spell keeps its name, its level and its text', () => {
  it.each([
    [
      'when the level leads the name',
      'a.md',
      both((name, level) => `## Level ${level}: ${name}\nRange: Touch\nIt glows.`),
    ],
    ['when each cell has its label', 'a.csv', both((name, level) => `Title:${name},Level:${level},Notes:It glows.,,`)],
    [
      'when the text is under Notes',
      'a.csv',
      `Name,Level,Notes\n${both((name, level) => `${name},${level},It glows.`)}`,
    ],
    ['when each has a column', 'a.csv', 'Name,Gleed,Rime\nLevel,2,3\nRange,Touch,Self\nText,It glows.,It glows.'],
    [
      'when each has a column under an empty corner',
      'a.md',
      '| |Gleed|Rime|\n|-|-|-|\n|Level|2|3|\n|Range|Touch|Self|\n|Text|It glows.|It glows.|',
    ],
    [
      'when each has a card',
      'a.csv',
      both((name, level) => `Name,${name}\nLevel,${level}\nRange,Touch\nText,It glows.\n,`).replace('Name', 'NAME'),
    ],
    [
      'when a tab follows each label',
      'a.txt',
      both((name, level) => `${name}\nLevel\t${level}\nRange\tTouch\nIt glows.\n`),
    ],
    [
      'when a space is inside the bold',
      'a.md',
      both((name, level) => `**${level}. ${name} **\n\n**Level: **${level}\n\nIt glows.\n`),
    ],
    [
      'when a footnote mark ends the name',
      'a.md',
      both((name, level) => `## ${name}<sup>b2</sup>\nLevel: ${level}\nIt glows.`),
    ],
    [
      'when the JSON has comments and trailing commas',
      'a.json',
      `[ // mine\n${both((name, level) => `{"name": "${name}", /* checked */ "level": ${level}, "text": "It glows.",},`)}]`,
    ],
  ])('%s', async (_, name, text) => {
    expect((await read(name, text)).spells.map(outline)).toEqual(['Gleed|2|It glows.', 'Rime|3|It glows.'])
  })

  it('when a column of numbers starts where the rolls end', async () => {
    const { spells } = await read(
      'a.csv',
      'D2 Roll,Spell Name,Value,Effect\n1,Gleed,3+,It glows.\n2,Rime,3+,It chills.',
    )
    expect(spells.map(({ name, text }) => [name, text])).toEqual([
      ['Gleed', 'It glows.'],
      ['Rime', 'It chills.'],
    ])
  })

  it.each([
    ['classes', (level) => ({ alchemist: level, bloodrager: level, occultist: 6, summoner: 6 })],
    ['spell_lists', (level) => [{ name: 'occultist', level }]],
  ])('when the level is under %s', async (key, write) => {
    const { spells } = await read(
      'a.json',
      [2, 3].map((level) => ({ name: `Gleed ${level}`, school: 'Fire', [key]: write(level) })),
    )
    expect(spells.map(({ values }) => values.level)).toEqual([2, 3])
  })

  it('when a label of the game’s own opens the line', async () => {
    const { spells } = await read(
      'a.md',
      both((name) => `## ${name}\n**Range** touch\n\n**Defense** Will; **Duration** 1 hour\n\nIt glows.`),
    )
    expect(spells.map(({ duration }) => duration)).toEqual(['1 hour', '1 hour'])
  })

  it('when a narrow column breaks its name, or else it is marked', async () => {
    const text = ['Gleed', 'Shelter from\nHail', 'Lasting\nGlow'].map((name) => `${name}\nRange: Touch\nIt glows.`)
    const { spells, preview } = await read('a.txt', text.join('\n'))
    expect(spells.map(({ name }) => name)).toEqual(['Gleed', 'Shelter from Hail', 'Glow'])
    expect(preview.notes).toEqual(['1 spell may have been misread: Shelter from Hail.'])
  })

  it('when feats in the same layout come first', async () => {
    const entry = (name) => `### ${name}\nLevel: 2\nTraits: Rare\nIt glows.`
    const note = ['## New Feats', entry('Lucky'), '## New Spells', ...['Gleed', 'Rime', 'Soot'].map(entry)]
    const { spells, preview } = await read('a.md', note.join('\n'))
    expect(spells.map(({ name }) => name)).toEqual(['Gleed', 'Rime', 'Soot'])
    expect(JSON.stringify([preview.skipped, preview.notes])).toMatch(/Lucky|Other text/)
  })

  it('when a note of several is tagged as a spell', async () => {
    const spells = ['Gleed', 'Rime', 'Soot'].map((name) => `### ${name}\nRange: Touch\nIt glows.`)
    const note = `---\ntitle: New work\ntags: [spell]\n---\n${spells.join('\n')}`
    expect((await read('a.md', note)).spells.map(({ name }) => name)).toEqual(['Gleed', 'Rime', 'Soot'])
  })
})

it('a second column for one field goes into the text, where it says something else', async () => {
  const { spells } = await read('a.csv', 'Spell,Title,Level,Reach,Distance\nGleed,Gleed,1,Touch,2 paces')
  expect(spells[0]).toMatchObject({ name: 'Gleed', range: 'Touch', text: 'Distance: 2 paces' })
})

it('a note’s properties may be nested under its spell', async () => {
  const { spells } = await read('a.md', '---\ntitle: Gleed\nspell:\n  level: 2\n  description: It glows.\n---')
  expect(spells.map(outline)).toEqual(['Gleed|2|It glows.'])
})

it.each([
  [
    'two columns of a page',
    'GLEED      RIME\nLevel: 2     Level: 1\nRange: 60 ft    Range: Touch\nIt glows.   It chills.',
  ],
  ['one paragraph', 'Gleed\nLevel: 1\nRange: Self\nIt glows. Rime. Range: 10 feet. It chills.'],
])('two spells that run together in %s are marked', async (_, text) => {
  expect((await read('a.txt', text)).preview.notes.join()).toContain('may have been misread')
})

it('a wrapped row beside spells is not also listed as skipped', async () => {
  const spells = both((name) => `${name}\nRange: Self\nDuration: 1 hour\nIt glows.\n`)
  const rows =
    'Mishaps (d4)\n1. Hush. You cannot speak.\n2-3. Blue. Your skin turns blue for\n6 days unless washed.\n4. Echo. Bells ring.'
  const { preview, table } = await read('a.txt', `${spells}\n${rows}`)
  expect([table.rows.length, preview.skipped]).toEqual([3, []])
})

it('a sentence beside the lists of a data file is shown as other text', async () => {
  const about = 'Each of these lasts a minute.'
  const view = { list: 'other', page: 0, onlyMarked: false }
  const { preview, table } = await read('a.json', { name: 'Surges', about, rows: ['You glow.', 'It rains.'] }, { view })
  expect(table.rows).toHaveLength(2)
  expect(preview.shown.items.map(({ text }) => text)).toEqual([about])
})

describe('each row keeps its roll', () => {
  it.each([
    [
      'below or above a number',
      'a.csv',
      'd6,Mishap\nBelow 3,You glow.\n3-4,It rains.\nOver 4,Bats.',
      [
        [1, 2],
        [3, 4],
        [5, null],
      ],
    ],
    [
      'written with a colon',
      'surges.json',
      { '1:2': 'You glow.', '3:4': 'It rains.' },
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      'over a remark that opens with one',
      'a.md',
      '## Dooms\n1. You fade.\n2. You pop.\n\n> (1) is the worse of these.',
      [
        [1, 1],
        [2, 2],
      ],
    ],
    [
      'out of order, before a placeholder or dice',
      'a.txt',
      '01-02 You glow.\n05-06 {name} hums.\n03-04 1d6 bats appear.',
      [
        [1, 2],
        [3, 4],
        [5, 6],
      ],
    ],
  ])('%s', async (_, name, text, ranges) => {
    expect(rangesOf((await read(name, text)).table)).toEqual(ranges)
  })

  it('under a key that a spell could have', async () => {
    const rows = (words) => Object.fromEntries([1, 2, 3, 4].map((roll) => [roll, `${words} ${roll} times`]))
    const { tables } = await read('surges.json', { duration: rows('You sneeze'), effect: rows('You blink') })
    expect(tables.at(-1).rows.map(({ text }) => text)).toEqual(Object.values(rows('You blink')))
  })
})
