import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { tableFoundry, tableMarkdown } from '../../../electron/exchange/library-files'
import { MIRA, play, SELA, TOM } from '../../support/scenario'
import { file, fileOf, fixture, imported, packOf } from './support'

const { state } = play()
const unnamed = ({ id: _id, name: _name, ...rest }) => rest
const wordingOf = ({ min, max, name, text }) => ({ min, max, name, text })

it('brings a whole library back from a pack', async () => {
  const [spells, tables] = [Object.values(state.spells), Object.values(state.tables)]
  const emptied = play()
  emptied.state = { ...state, spells: {}, tables: {} }
  const back = await imported(packOf(play()), {}, emptied)
  expect(back.spells.map(unnamed)).toEqual(spells.map(unnamed))
  expect(back.tables.map(unnamed)).toEqual(tables.map(unnamed))
  expect(back.preview.game).toBeNull()
})

it('brings a character in, under a new name if theirs is taken', async () => {
  const source = fileOf(play(SELA), 'Sela')
  const { scenario, spells } = await imported(source)
  expect(spells).toMatchObject([{ name: 'Veil' }])
  expect((await imported(source, {}, scenario)).preview.action).toBe('Import Sela (2)')
  expect((await imported(source, { duplicates: 'skip' }, scenario)).preview.count).toBe(0)
})

it('brings a pack’s edits to shipped spells, and keeps this GM’s own', async () => {
  const home = play('spell Adhere blade difficulty 4', 'spell Web mystara range Touch')
  const { spells, preview } = await imported(packOf(home), {}, play('spell Web mystara range Self'))
  expect(spells).toMatchObject([{ id: 'blade-adhere', values: { difficulty: 4 } }])
  expect(preview.skipped).toEqual([{ where: 'pack', reason: 'Web: It is already in the library.' }])
})

it('brings a character’s edited spell, raised difficulty, timer and study', async () => {
  const home = play(
    MIRA,
    'spell Adhere blade difficulty 2',
    'spell Ember blade',
    'Mira Adhere 2 2',
    '+1h',
    'timer Limp 3h on Mira',
    'learn Mira Ember for 2d',
    '+1h',
  )
  const { scenario, preview } = await imported(fileOf(home, 'Mira'))
  expect(scenario.row('Mira', 'Adhere').difficulty).toBe(3)
  expect(
    Object.values(scenario.state.effects).map(({ name, ends }) => [name, (ends - scenario.state.clock) / 3600]),
  ).toEqual([
    ['Limp', 2],
    ['Studying Ember', 47],
  ])
  expect(Object.keys(scenario.character('Mira').spells)).toEqual(['blade-adhere'])
  expect(preview.shown.items.map(({ badge }) => badge)).toEqual(['replaces the shipped one', 'new to the library'])
})

it('shows the spell that a character will really get, and what stays behind', async () => {
  const { preview } = await imported(
    fileOf(play(SELA, 'Sela Veil 10 8'), 'Sela'),
    {},
    play(TOM, 'spell Veil argosa duration 5m'),
  )
  expect(preview.shown.items).toMatchObject([{ facts: ['Lasts 5m'], badge: 'your version, not theirs' }])
  expect(preview.notes).toEqual([expect.stringMatching(/stays behind.*Veil/), expect.stringContaining('its own Veil')])
})

it('imports a pack and a character that 0.1.0 exported', async () => {
  const { spells, tables, preview } = await imported(fixture('0.1.0/pack.json'))
  expect(spells.map(({ name }) => name).toSorted()).toEqual(['Adhere', 'Veil'])
  expect([tables, preview.skipped]).toEqual([[], []])
  const { scenario } = await imported(fixture('0.1.0/character.json'))
  expect(scenario.type('Sela Veil 10 8').timer('Veil').left).toBe('1 h')
})

it('brings a timer that never ends back from Markdown', async () => {
  const table = {
    name: 'Slips',
    dice: '1d2',
    rows: [{ min: 1, max: 2, name: 'Mark', text: 'It shows.', duration: 'permanent' }],
  }
  expect((await imported(file('table.md', tableMarkdown(table)))).table.rows[0].duration).toBe('permanent')
})

it('writes what Dice Roller needs', () => {
  expect(tableMarkdown(state.tables['blade-mishaps'])).toMatch(
    /\| dice: 1d6 \| Arcane Mishaps \|.*\| 12-99 \|.*\^arcane-mishaps\n$/s,
  )
})

const word = fc.constantFrom(
  ...'Fog rat é 7 | * ** _x_ <b> </p> & &amp; [[a]] [x](y) @U[x]{y} ` \\ # %% $ ~~ Oh! end. a: -'.split(' '),
)
const words = fc.array(word, { minLength: 1, maxLength: 5 }).map((list) => list.join(' '))
const row = fc.record({ name: words, text: fc.array(words, { maxLength: 2 }).map((lines) => lines.join('\n')) })
const anyTable = fc
  .tuple(
    words,
    fc.constantFrom('1d6', '2d6+1', '1d100', '1d6*10+1d6'),
    fc.array(row, { minLength: 1, maxLength: 4 }),
    fc.boolean(),
  )
  .map(([name, dice, rows, endsOpen]) => ({
    name,
    dice,
    rows: rows.map((each, at) => ({
      min: at * 2 + 1,
      max: endsOpen && at === rows.length - 1 ? null : at * 2 + 2,
      ...each,
    })),
  }))

describe.each([
  ['table.md', tableMarkdown],
  ['table.json', tableFoundry],
])('%s', (name, write) => {
  it('brings any table back with its words as they were', async () => {
    const property = fc.asyncProperty(anyTable, async (table) => {
      const back = (await imported(file(name, write(table)))).table
      expect({ name: back.name, dice: back.dice, rows: back.rows.map(wordingOf) }).toEqual(table)
    })
    await fc.assert(property, { seed: 1, numRuns: 150 })
  })

  it('keeps the timers and damage of a shipped table', async () => {
    const table = state.tables['blade-mishaps']
    const harmOf = ({ duration, damage, tickDamage }) => ({ duration, damage, tickDamage })
    const back = await imported(file(name, write(table)), { duplicates: 'keep' })
    expect(back.table.rows.map(harmOf)).toEqual(table.rows.map(harmOf))
  })
})
