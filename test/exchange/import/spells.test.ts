import { describe, expect, it } from 'vitest'
import { readDuration } from '../../../electron/exchange/import/words/amounts'
import { parseDuration } from '../../../electron/rules/notation/duration'
import { MIRA, play, SELA } from '../../support/scenario'
import { file, fixture, imported, pasted, workbook } from './support'

const CLEAN = 'Name,Level,Duration,Effect\nFée’s Ñ,1,10 minutes,"Glows – softly, €"\nØrb,2,scene,Rolls\n'
const WINDOWS = { '’': '\x92', '–': '\x96', '€': '\x80' }
const WORDS = { level: 'level', succ: 'succ' }
const csv = (text) => file('list.csv', text)

describe('a list as people save it', () => {
  it.each(
    Object.entries({
      'Windows-1252': csv(
        Buffer.from(
          CLEAN.replace(/[’–€]/g, (mark) => WINDOWS[mark]),
          'latin1',
        ),
      ),
      'UTF-16': csv(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')),
      'a byte-order mark and bare CRs': csv(`\ufeff${CLEAN.replaceAll('\n', '\r')}`),
      semicolons: csv(CLEAN.replace(/,(?! )/g, ';').replaceAll('"', '')),
      'spaces after commas': csv(CLEAN.replace(/,(?! )/g, ', ')),
      'a title and blank rows': csv(`My list\n,,,\n${CLEAN.replace('\nØ', '\n\nØ')}`),
      'other headers': csv(CLEAN.replace(/.*/, 'SPELL NAME,spell_level,duration:,Description')),
      'no header': csv(CLEAN.replace(/.*\n/, '')),
      'ordinals and totals': csv(`${CLEAN.replace(',1,', ',1st,')}Total,3,,`),
      HTML: csv(CLEAN.replace('Rolls', '<p><b>Rolls</b></p><script>x()</script>')),
      'a line break in a name': csv(CLEAN.replace('Fée’s Ñ,1,', '"Fée’s\nÑ",1,')),
      'pasted cells': pasted(CLEAN.replace(/,(?! )/g, '\t')),
      'a fenced paste': pasted(`\`\`\`csv\n${CLEAN}\`\`\``),
      xlsx: workbook([
        ['Name', 'Level', 'Duration', 'Effect'],
        ['Fée’s Ñ', 1, '10 minutes', 'Glows – softly, €'],
        ['Ørb', 2, 'scene', 'Rolls'],
      ]),
    }),
  )('reads the same with %s', async (_, source) => {
    expect((await imported(source, { game: 'mystara' })).spells).toMatchObject([
      { name: 'Fée’s Ñ', values: { level: 1 }, duration: '10 minutes', text: 'Glows – softly, €' },
      { name: 'Ørb', values: { level: 2 }, duration: 'scene', text: 'Rolls' },
    ])
  })
})

it('reads names over labelled lines, at the level of their heading', async () => {
  const { spells, preview } = await imported(fixture('stat-blocks.txt'))
  expect(spells).toMatchObject([
    { name: 'Nettle Whip', range: 'succ*10 ft', damage: 'succ+1', values: { level: 1, resist: 'dodge' } },
    { name: 'Fée’s Lantern', duration: 'succ hours', text: expect.stringContaining('Shaking the jar') },
    {
      duration: 'permanent',
      values: { level: 2, resist: 'willpower' },
      text: expect.stringContaining('Until the tide turns'),
    },
  ])
  expect(preview.shown.items[2].guesses.map(({ text }) => text)).toContain(
    'Duration “Until the tide turns” lasts until you end it',
  )
})

it('reads a Markdown table, and keeps products whole', async () => {
  expect((await imported(fixture('spells.md'))).spells).toMatchObject([
    { game: 'blade', name: 'Éclair Noir', damage: '2d6', values: { difficulty: 3 } },
    { name: 'Salt Circle', duration: '1d6*10 minutes', text: 'Reaches 1d4*5 ft, or 1d6*5 ft by night.' },
  ])
})

it('reads several notes, and lists one that is no spell', async () => {
  const notes = [fixture('spell-note.md'), file('Mist.md', '---\nLevel: 3\n---\nDamp.'), file('Diary.md', 'It rained.')]
  const { spells, preview } = await imported(notes)
  expect(spells).toMatchObject([
    { name: 'Paper Tiger', range: '30 ft', tags: ['illusion'] },
    { name: 'Mist', text: 'Damp.', values: { level: 3 } },
  ])
  expect(preview).toMatchObject({ source: '3 files', skipped: [{ where: 'Diary.md' }] })
})

it('takes levels from heading rows, and lists bad rows by line', async () => {
  const text = 'Name,Level,Effect\n3rd Level,,\nMist,,"Very\ndamp"\nHail,high,Hard\n,2,Nameless\nSpark,0,a < b'
  const { spells, preview } = await imported(csv(text), { game: 'mystara' })
  expect(spells).toMatchObject([
    { values: { level: 3 } },
    { text: 'Hard\n\nLevel: high' },
    { values: { level: 1 }, text: 'a < b' },
  ])
  expect(preview.skipped).toEqual([{ where: 'line 6', reason: 'It has no name.' }])
})

it('follows the campaign’s game unless the file names another', async () => {
  const gameOf = async (source, party) => (await imported(source, {}, play(party))).preview.game
  expect(await gameOf(csv(CLEAN), MIRA)).toBe('blade')
  expect(await gameOf(csv(CLEAN), SELA)).toBe('argosa')
  expect(await gameOf(fixture('spells.csv'), [])).toBe('mystara')
  expect((await imported(fixture('spells.csv'), {}, play(MIRA))).preview).toMatchObject({
    game: 'blade',
    notes: [expect.stringContaining('looks written for')],
  })
  expect(await gameOf(file('argosa-spells.csv', CLEAN), MIRA)).toBe('argosa')
})

it('obeys chosen columns and defaults', async () => {
  const choices = { game: 'blade', columns: ['text', 'name'], defaults: { difficulty: 4, duration: '1h' } }
  const { spells } = await imported(csv('Name,Effect\nDamp,Mist'), choices)
  expect(spells).toMatchObject([{ name: 'Mist', text: 'Damp', duration: '1h', values: { difficulty: 4 } }])
})

describe('duplicates', () => {
  const list = csv('Name,Resist,Effect\nWeb,,Gluey\nMist,None,Damp\nmist,None,Wet')
  it.each([
    ['skip', ['Mist Damp']],
    ['replace', ['Web Gluey', 'mist Wet']],
    ['keep', ['Web (2) Gluey', 'Mist Damp', 'mist (2) Wet']],
  ])('%s', async (duplicates, expected) => {
    const { spells, preview } = await imported(list, { duplicates })
    expect(spells.map(({ name, text }) => `${name} ${text}`)).toEqual(expected)
    expect(preview).toMatchObject({ count: expected.length, duplicates: { count: 2 } })
  })

  it('replaces shipped spells once, keeping what the file leaves unsaid', async () => {
    const source = csv('Name,Range,Effect\nLight,10 feet,Bright')
    const { spells, scenario } = await imported(source)
    expect(spells).toMatchObject([
      {
        id: 'mystara-light',
        range: '10 ft',
        duration: 'succ hours',
        numbers: ['Radius: succ*10 ft'],
        tags: expect.arrayContaining(['blinds']),
      },
    ])
    expect((await imported(source, {}, scenario)).preview).toMatchObject({
      count: 0,
      notes: [expect.stringContaining('already')],
    })
  })
})

it.each([
  ['One hour', '1 hour', true],
  ['1,5 hours', '1.5 hours', true],
  ['10 min/level', 'level*10 minutes', true],
  ['Concentration, up to 1 minute', '1 minute', false],
  ['[Succ] days or until seen', 'succ days', false],
  ['Until dispelled', 'permanent', false],
  ['1/2 hour', '30 minutes', true],
  ['2-8 rounds', '2d4 rounds', true],
  ['1d4 rounds per level', '(level)d4 rounds', true],
  ['6 turns + 1/level', '(6+level) turns', true],
  ['2 rds./lvl', 'level*2 rounds', true],
  ['0', 'instant', true],
])('reads the duration %s', (text, value, exact) => {
  const understood = readDuration(text, WORDS)
  expect([parseDuration(understood.value, WORDS), understood.exact]).toEqual([parseDuration(value, WORDS), exact])
})

it.each(['Special', 'Until the quest is done / Instant'])('does not guess at %s', (text) =>
  expect(readDuration(text, WORDS)).toBeUndefined(),
)

it('keeps a spell whose formulas its game cannot work out, and says so', async () => {
  const { spells, preview } = await imported(csv('Name,Range,Damage,Difficulty\nLash,succ*10 ft,succ+1,x'), {
    game: 'blade',
  })
  expect(spells).toMatchObject([
    { range: '', damage: '', values: { difficulty: 1 }, text: 'Difficulty: x\nDamage: succ+1\n\nRange: succ*10 ft' },
  ])
  expect(preview.shown.items[0].guesses).toHaveLength(3)
})

it('gives a merged Level cell to the spells under it', async () => {
  const { spells } = await imported(csv('Level,Name\n2,Mist\n,Hail\n3,Sleet\n,Rime'), { game: 'mystara' })
  expect(spells.map(({ values }) => values.level)).toEqual([2, 2, 3, 3])
})

it('finds a game’s own label in mid-paragraph', async () => {
  const { spells } = await imported(csv('Name,Effect\nMist,It is damp. Great Success: It is wet.'), { game: 'argosa' })
  expect(spells[0].values.great).toBe('It is wet.')
})

it('writes a list of capitals in title case, and leaves one abbreviation', async () => {
  const namesOf = async (list) => (await imported(csv(`Name\n${list}`))).spells.map(({ name }) => name)
  expect(await namesOf('WALL OF MOTHS II\nFÉE’S LAMP')).toEqual(['Wall of Moths II', 'Fée’s Lamp'])
  expect(await namesOf('Mist\nSOS\nHail')).toEqual(['Mist', 'SOS', 'Hail'])
})
