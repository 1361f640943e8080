import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { file, imported, pasted, rangesOf } from './support'

const retype = (key, words) => ({ kind: 'retype', key, words })
const split = (key, kept, cut) => ({ kind: 'split', key, kept, cut })
const join = (key) => ({ kind: 'join', key })
const correcting = (source, ...corrections) => imported(source, { game: 'mystara', corrections })
const wordsIn = ({ fields }) => Object.fromEntries(fields.map(({ key, words }) => [key, words]))

const SPELLS = file(
  'spells.csv',
  [
    'Name,Level,Range,Duration,School,Text',
    'Gleed,1,Touch,1 hour,Fire,It glows.',
    'Rime,12,30 ft,1 turn,Ice,It chills.',
    'Hush,2,,,Air,',
    'Illusion,2,Self,1 day,Air,No sound leaves you.',
  ].join('\n'),
)

describe('a spell in the preview', () => {
  it('offers its fields in the file’s own words', async () => {
    const { preview } = await correcting(SPELLS)
    expect(wordsIn(preview.shown.items[0])).toEqual({
      name: 'Gleed',
      rank: '1',
      range: 'Touch',
      duration: '1 hour',
      damage: '',
      text: 'It glows.',
    })
  })

  it('is read again from what the GM types, guesses and all', async () => {
    const words = { name: 'Coal', duration: '', text: 'It deals 2d6 damage.' }
    const { spells, preview } = await correcting(SPELLS, retype('list0:0', words))
    expect(spells[0]).toMatchObject({ name: 'Coal', range: 'Touch', duration: 'instant', damage: '2d6' })
    expect(spells[0].text).toBe('It deals 2d6 damage.\n\nSchool: Fire')
    expect(preview.shown.items.map(({ isCorrected }) => Boolean(isCorrected))).toEqual([true, false, false, false])
  })

  it('is shown in its place when it is skipped, and comes in once it is put right', async () => {
    const before = await correcting(SPELLS)
    expect(before.preview.shown.items[1]).toMatchObject({ name: 'Rime', problem: expect.stringMatching(/level/i) })
    const { spells, preview } = await correcting(SPELLS, retype('list0:1', { rank: '9' }))
    expect(spells[1]).toMatchObject({ name: 'Rime', values: { level: 9 } })
    expect(preview.skipped).toEqual([])
  })

  it('keeps a typed level in a game that calls it a difficulty', async () => {
    const { spells } = await imported(SPELLS, { game: 'blade', corrections: [retype('list0:0', { rank: '7' })] })
    expect(spells[0].values.difficulty).toBe(7)
  })

  it.each([
    [
      'the rest of a sheet’s cell',
      file('a.csv', 'Name,Level,Text\nGleed,1,It glows\n,,and then it hums.\nRime,2,It chills.'),
      { text: 'It glows\n\nand then it hums.' },
    ],
    [
      'labels in prose',
      pasted(
        'Gleed\nLevel: 1\nRange: Self\nIt glows.\nLevel: 1\nRange: Self\nDuration: 1 hour\nIt hums.\nRime\nLevel: 2\nRange: Self\nIt chills.',
      ),
      { text: 'It glows.\n\nIt hums.', duration: '1 hour' },
    ],
  ])('is shown, and can be joined, when it is only %s with no name', async (_, source, joined) => {
    expect((await correcting(source)).preview.shown.items[1].problem).toBe('It has no name.')
    expect((await correcting(source, join('list0:1'))).spells[0]).toMatchObject(joined)
  })

  it('stops being a duplicate once it is renamed', async () => {
    const twins = file('a.csv', 'Name,Level\nGleed,1\nGleed,2')
    const { spells } = await correcting(twins, retype('list0:1', { name: 'Greater Gleed' }))
    expect(spells.map(({ name }) => name)).toEqual(['Gleed', 'Greater Gleed'])
  })

  it('gives the spell above the fields that it lacks when it is joined to it', async () => {
    const { spells } = await correcting(SPELLS, join('list0:3'))
    expect(spells.at(-1)).toMatchObject({
      name: 'Hush',
      range: 'Self',
      duration: '1 day',
      text: 'Illusion\nNo sound leaves you.\n\nSchool: Air',
    })
  })

  it('keeps in the text the fields that the spell above has otherwise', async () => {
    const { spells } = await correcting(SPELLS, join('list0:1'))
    expect(spells[0]).toMatchObject({ name: 'Gleed', range: 'Touch', values: { level: 1 } })
    expect(spells[0].text).toBe(
      'It glows.\n\nRime\nIt chills.\nLevel: 12\nRange: 30 ft\nDuration: 1 turn\nSchool: Ice\n\nSchool: Fire',
    )
  })

  it.each([
    ['Moth Lantern\nLevel: 3\nRange: 10 ft\nDuration: 1 day\nMoths gather.', '10 ft', '1 day', 3],
    ['Moth Lantern (Level 4)\n\nMoths gather.', '', 'instant', 4],
    ['Moth Lantern: Moths gather.', '', 'instant', 2],
  ])('is split in two, and the second is read from %j', async (cut, range, duration, level) => {
    const note = pasted('## Level 2\n### Gleed\nRange: Touch\nIt glows.\n### Rime\nRange: Touch\nIt chills.')
    const { spells } = await correcting(note, split('list0:0', 'It glows. ', cut))
    expect(spells.map(({ name, text }) => [name, text])).toEqual([
      ['Gleed', 'It glows.'],
      ['Moth Lantern', 'Moths gather.'],
      ['Rime', 'It chills.'],
    ])
    expect(spells[1]).toMatchObject({ range, duration, values: { level } })
  })

  it('can be corrected again after a split', async () => {
    const first = split('list0:0', 'It glows.', 'Soot\nIt stains. Ash: It drifts.')
    const { key } = (await correcting(SPELLS, first)).preview.shown.items[1]
    const { spells } = await correcting(SPELLS, first, split(key, 'It stains.', 'Ash: It drifts.'))
    expect(spells.map(({ name }) => name)).toEqual(['Gleed', 'Soot', 'Ash', 'Hush', 'Illusion'])
  })

  it('is never joined to a spell of another list', async () => {
    const lists = [file('a.json', '{"Fire spells": ["Gleed", "Soot"], "Ice spells": ["Rime", "Hail"]}')]
    expect((await correcting(lists, join('list1:0'))).spells).toHaveLength(4)
  })
})

describe('a row in the preview', () => {
  const ROLLED = file(
    'mishaps.csv',
    'd6,Mishap\n1-2,You glow. 3 You take 1d4 damage.\nfour,It rains.\n5-6,Hush. All is still.',
  )
  const PLAIN = file('mishaps.json', '["You glow and", "then you hum.", "It rains."]')

  it('is shown when its roll cannot be read, and comes in once it is retyped', async () => {
    const { preview } = await correcting(ROLLED)
    expect(preview.shown.items[1]).toMatchObject({ text: 'It rains.', problem: expect.stringContaining('“four”') })
    const { table } = await correcting(ROLLED, retype('list0:1', { roll: '3-4' }))
    expect(rangesOf(table)).toEqual([
      [1, 2],
      [3, 4],
      [5, 6],
    ])
  })

  it('takes its damage with it when it is split off', async () => {
    const { table } = await correcting(ROLLED, split('list0:0', 'You glow.', '3 You take 1d4 damage.'))
    expect(table.rows.map(({ min, damage }) => [min, damage])).toEqual([
      [1, undefined],
      [3, '1d4'],
      [5, undefined],
    ])
  })

  it('keeps a name of its own when its text is retyped, and otherwise follows the text', async () => {
    const own = await correcting(ROLLED, retype('list0:2', { text: 'Bells ring.' }))
    expect(own.table.rows.at(-1)).toMatchObject({ name: 'Hush', text: 'Bells ring.' })
    const made = await correcting(PLAIN, retype('list0:2', { text: 'Bells ring.' }))
    expect(made.table.rows.at(-1)).toMatchObject({ name: 'Bells ring', text: 'Bells ring.' })
  })

  it.each([
    ['4', [[3, 4]], 'You turn blue for days.'],
    ['9', [[3, 3]], 'You turn blue for 9 days.'],
  ])(
    'gives its roll of %s to the row above if it follows on, and otherwise to the words',
    async (roll, ranges, text) => {
      const { table } = await correcting(
        file('a.csv', `d10,Mishap\n3,You turn blue for\n${roll},days.`),
        join('list0:1'),
      )
      expect([rangesOf(table), table.rows[0].text]).toEqual([ranges, text])
    },
  )

  it('leaves no gap in a table without rolls when it is joined', async () => {
    const { table } = await correcting(PLAIN, join('list0:1'))
    expect(table.dice).toBe('1d2')
    expect(table.rows.map(({ text }) => text)).toEqual(['You glow and then you hum.', 'It rains.'])
  })
})

it.each([
  [
    'spells',
    file('a.csv', 'Name,Level,Text\nGleed,1,Coals glow red.\nRime,2,Frost creeps up.\nHush,3,Sound dies away.'),
  ],
  ['rows', file('mishaps.json', '["Coals glow red.", "Rime: Frost creeps up.", "Sound dies away."]')],
])('no run of splits and joins loses a word of some %s', async (_, source) => {
  const wordsShown = ({ preview }) =>
    new Set(preview.shown.items.flatMap(({ name, text }) => `${name} ${text}`.toLowerCase().match(/[a-z]+/g)))
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat()), { maxLength: 6 })
  const original = [...wordsShown(await correcting(source))]
  const keepsEveryWord = fc.asyncProperty(steps, async (drawn) => {
    const corrections = []
    let result = await correcting(source)
    for (const [joins, which, where] of drawn) {
      const { items } = result.preview.shown
      const item = items[which % items.length]
      const words = wordsIn(item).text.split(' ')
      const at = where % words.length
      corrections.push(
        joins ? join(item.key) : split(item.key, words.slice(0, at).join(' '), words.slice(at).join(' ')),
      )
      result = await correcting(source, ...corrections)
    }
    expect([...wordsShown(result)]).toEqual(expect.arrayContaining(original))
  })
  await fc.assert(keepsEveryWord, { seed: 15, numRuns: 40 })
})

describe('other text', () => {
  const NOTE = file(
    'a.md',
    '# Notes\nFrom Sunday.\n\n## Mishaps\n1. You glow.\n2. It rains.\n\n## Unwritten\n\n## After\nAsk Jo.',
  )

  it('is shown whole, however short, with its place', async () => {
    const { preview } = await imported(NOTE, { view: { list: 'other', page: 0, onlyMarked: false } })
    expect(preview.shown.items.map(({ facts, text }) => [...facts, text])).toEqual([
      ['Line 2', 'Notes\nFrom Sunday.'],
      ['Line 8', 'Unwritten'],
      ['Line 11', 'After\nAsk Jo.'],
    ])
  })

  it('can be taken after all', async () => {
    const { spells, preview } = await imported(NOTE, {
      lists: { other: { kind: 'spells' } },
      ticks: { 'other:0': false },
    })
    expect(spells.map(({ name }) => name)).toEqual(['Unwritten', 'After'])
    expect(preview.notes.join()).not.toContain('Text outside')
  })
})
