import { describe, expect, it } from 'vitest'
import { declare, declaring, homebrew } from '../../support/declarations'
import { play } from '../../support/scenario'
import { file, fileOf, imported, packOf } from './support'

const HEDGE = homebrew('rolltocast')
const HARDER = { ...HEDGE, check: { ...HEDGE.check, target: '12+tier' } }
const LUCKY = { ...HEDGE, casterNumbers: [...HEDGE.casterNumbers, { name: 'luck', min: 0, start: 3, max: 9 }] }

const home = () =>
  declaring(HEDGE, 'spell Nettle hedge tier 2', 'add Wren hedge bonus 4', 'teach Wren Nettle').useTable(
    'hedge',
    'hedge',
    '1d2',
    [{}, {}],
  )
const mishapsOf = ({ state }, id) => state.tables[state.rules[`table.${id}`]]
const wordsOf = ({ shown }) => shown.items.map(({ text }) => text).join(' ')

function tampered(source, change) {
  const data = JSON.parse(source.bytes)
  change(data)
  return file(source.name, JSON.stringify(data))
}

describe('a pack', () => {
  it('brings a game with its spells and its mishap table, in one undo step', async () => {
    const { preview, scenario, spells } = await imported(packOf(home()))
    expect(preview.action).toBe('Import 1 game, 1 spell and 1 table')
    expect(preview.shown.items).toMatchObject([{ name: 'Hedge magic', badge: 'new to the library' }])
    expect(scenario.restart().state.games).toEqual({ hedge: HEDGE })
    expect(spells).toMatchObject([{ game: 'hedge', name: 'Nettle', values: { tier: 2 } }])
    expect(mishapsOf(scenario, 'hedge')).toMatchObject({ game: 'hedge', name: 'Homebrew' })
    expect((await imported(packOf(home()), {}, scenario)).preview).toMatchObject({ count: 0, duplicates: { count: 0 } })
    const { games, rules, spells: left } = scenario.type('undo').state
    expect([games, rules, left]).toEqual([{}, {}, play().state.spells])
  })

  it('brings a game that has no spells, and whose mishap table is shipped', async () => {
    const source = declaring(HEDGE)
    source.run({ verb: 'rule', args: { values: { 'table.hedge': 'rolltocast-mishaps' } } })
    const { preview, scenario } = await imported(packOf(source, 'hedge'))
    expect(preview.action).toBe('Import 1 game')
    expect(scenario.state.rules['table.hedge']).toBe('rolltocast-mishaps')
  })

  it('holds only the games in its scope, with a mishap table filed under another game', async () => {
    const source = declaring(HEDGE).useTable('blade', 'hedge', '1d2', [{}, {}])
    declare(source, { ...HEDGE, id: 'bog', name: 'Bog magic' })
    const { scenario } = await imported(packOf(source, 'hedge'))
    expect(Object.keys(scenario.state.games)).toEqual(['hedge'])
    expect(mishapsOf(scenario, 'hedge')).toMatchObject({ game: 'blade', name: 'Homebrew' })
  })

  it('names what cannot work in a game, and leaves its spells out with it', async () => {
    const pack = tampered(packOf(home()), ({ games }) => (games[0].declaration.check.target = '10+moon'))
    const { preview } = await imported(pack)
    expect(preview.count).toBe(0)
    expect(preview.skipped[0].reason).toMatch(/^Hedge magic: .*moon/)
    expect(preview.skipped[1].reason).toBe('Nettle: Its game, Hedge magic, cannot be imported.')
  })

  it('never lets a game take a shipped one’s id', async () => {
    const pack = tampered(packOf(declaring(HEDGE), 'hedge'), ({ games }) => (games[0].declaration.id = 'blade'))
    expect(Object.keys((await imported(pack)).scenario.state.games)).toEqual(['blade2'])
  })

  it.each([
    ['id', { ...HARDER, name: 'Ditch magic' }],
    ['name', { ...HARDER, id: 'ditch' }],
  ])('leaves alone a different game of the same %s, and says so', async (_, yours) => {
    const { preview, scenario, spells } = await imported(packOf(home()), {}, declaring(yours, `add Ash ${yours.id}`))
    expect(scenario.state.games).toEqual({ [yours.id]: yours })
    expect(preview.duplicates.count).toBe(1)
    expect(wordsOf(preview)).toMatch(/differs .* Ash will keep your rules/)
    expect(spells).toMatchObject([{ game: yours.id, name: 'Nettle' }])
  })

  it('replaces a game when asked, having said what becomes of its casters', async () => {
    const here = declaring(LUCKY, 'add Ash hedge')
    const { preview } = await imported(packOf(home()), { duplicates: 'replace' }, here)
    expect(wordsOf(preview)).toMatch(/Ash will cast by its rules\. Ash: keeps Luck 3/)
    expect(here.state.games).toEqual({ hedge: HEDGE })
    expect(here.type('undo').state.games).toEqual({ hedge: LUCKY })
  })

  it('keeps both games when asked, and copies nothing that is shipped', async () => {
    const here = declaring(HARDER)
    const { spells } = await imported(packOf(home()), { duplicates: 'keep' }, here)
    expect(here.state.games).toEqual({
      hedge: HARDER,
      hedgemagic2: { ...HEDGE, id: 'hedgemagic2', name: 'Hedge magic (2)' },
    })
    expect(spells).toMatchObject([{ game: 'hedgemagic2', name: 'Nettle' }])
    expect(mishapsOf(here, 'hedgemagic2').game).toBe('hedgemagic2')
    expect((await imported(packOf(home()), { duplicates: 'keep' }, here)).preview.count).toBe(0)
  })
})

describe('a character of an own game', () => {
  it('brings the game, and names the mishap table that stays behind', async () => {
    const { preview, scenario } = await imported(fileOf(home(), 'Wren'))
    expect(preview.notes.join(' ')).toMatch(/brings their game, Hedge magic.*Homebrew, which is not here/)
    expect(scenario.values('Wren').bonus).toBe(4)
    expect(scenario.row('Wren', 'Nettle')).toBeDefined()
    expect(scenario.type('undo').state.games).toEqual({})
  })

  it('joins this campaign’s game of that name', async () => {
    const yours = { ...HARDER, id: 'ditch' }
    const { scenario } = await imported(fileOf(home(), 'Wren'), {}, declaring(yours))
    expect(scenario.state.games).toEqual({ ditch: yours })
    expect(scenario.character('Wren').game).toBe('ditch')
    expect(scenario.row('Wren', 'Nettle')).toBeDefined()
  })

  it.each([
    [(data) => delete data.ownGame, /“hedge”, which neither this campaign nor the file has/],
    [(data) => (data.ownGame.declaration.check.target = '10+moon'), /Hedge magic, cannot be imported.*moon/],
  ])('is refused with the cause when the game is missing or broken', async (change, cause) => {
    const { preview } = await imported(tampered(fileOf(home(), 'Wren'), change))
    expect(preview).toMatchObject({ count: 0, notes: [expect.stringMatching(cause)] })
  })
})

it('maps a CSV’s columns to a declared game’s own numbers', async () => {
  const numbers = ['cost', 'strain'].map((name) => ({ name, min: 0, start: 0, max: 20 }))
  const here = declaring({ ...HEDGE, spellNumbers: [...HEDGE.spellNumbers, ...numbers] })
  const csv = file('list.csv', 'Strain,Name,Cost,Tier,Text\n5,Nettle,3,2,It stings.\n0,Dock,7,1,It soothes.')
  expect((await imported(csv, {}, here)).spells).toMatchObject([
    { game: 'hedge', name: 'Nettle', text: 'It stings.', values: { tier: 2, cost: 3, strain: 5 } },
    { game: 'hedge', name: 'Dock', values: { tier: 1, cost: 7, strain: 0 } },
  ])
})
