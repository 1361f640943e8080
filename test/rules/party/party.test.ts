import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

test('a new caster’s entry gives the numbers that matter, and no list of defaults', () => {
  expect(play(TOM[0]).text).toBe('Tom joins the party\nMystara: Arete 3, Int 3, Spellcasting 2, Willpower 5, Armour 1')
})

test('what a title says gets no line of its own', () => {
  const game = play(TOM)
  expect(game.text).toBe('Tom knows Web and Fireball')
  expect(game.type('away Tom').text).toBe('Tom is away')
})

test('a resource given at the start is also its maximum', () => {
  expect(play('add Mira blade stamina 9').card('Mira').meters[0]).toEqual({
    key: 'stamina',
    label: 'Stamina',
    value: 9,
    max: 9,
  })
})

test('two characters cannot share a name', () => {
  expect(play(MIRA).refusal('add MÍRA')).toBe('There is already a character called Mira.')
})

test('a non-caster is asked for hit points when damage first needs them', () => {
  expect(play('add Borin', 'hurt Borin 3', '10').card('Borin').meters).toEqual([
    { key: 'hp', label: 'HP', value: 7, max: 10 },
  ])
  expect(play('add Borin', 'hurt Borin 3', '').text).toContain('Borin takes 3 damage')
})

test('a non-caster with Stamina and Health loses them in that order', () => {
  expect(play('add Borin stamina 2 health 4', 'hurt Borin 3').values('Borin')).toMatchObject({ stamina: 0, health: 3 })
})

test('a non-caster casts nothing', () => {
  expect(play('add Borin').refusal('Borin Web')).toBe('Borin is not a caster.')
})

test('someone who is away is off the board, and nothing reaches them', () => {
  const game = play(TOM, 'add Borin hp 9', 'away Borin')
  expect(game.card('Borin')).toBeUndefined()
  for (const line of ['hurt Borin 1', 'Tom Fireball on Borin : 1s']) expect(game.refusal(line)).toMatch(/Borin is away/)
  expect(game.click(game.board.away, 'Borin').card('Borin')).toBeDefined()
})

test('removing a character takes their effects too, and frees them from a Web that stays', () => {
  expect(play(TOM, SELA, 'Sela Veil 10 8', 'Tom Web on Sela : 1s', 'skip', 'remove Sela').board.timers).toMatchObject([
    { name: 'Web', who: 'Tom' },
  ])
})

test('a number set by hand is an override, may pass its maximum, and comes down with it', () => {
  const game = play(TOM, 'set Tom willpower 2')
  expect(game.entry.kind).toBe('override')
  expect(game.type('set Tom willpower 6').values('Tom')).toMatchObject({ willpower: 6, maxWillpower: 5 })
  expect(game.type('set Tom max willpower 1').values('Tom').willpower).toBe(1)
})

test('a death can be set and unset by hand', () => {
  const game = play(MIRA, 'hurt Mira 12', 'revive Mira')
  expect(game.values('Mira')).toMatchObject({ dead: false, health: 1 })
  expect(game.type('kill Mira').badges('Mira')).toEqual(['dead'])
})

test('a cast that the rules refuse can be pushed through, as an override', () => {
  const game = play(MIRA, 'lock Mira Adhere')
  game.click(game.detail('Mira', 'Adhere').actions, 'Cast anyway').type('2 2')
  expect(game.entry).toMatchObject({ override: true, outcome: { label: 'Success' } })
})

test('an entry keeps the names as they were', () => {
  expect(play(TOM, 'Tom Web 1s', 'set Tom name Thomas').log.at(-2).title).toBe('Tom casts Web')
})

test('a change to a list names only what came and went', () => {
  const game = play('add Borin equipment rope, axe', 'set Borin equipment axe, lamp')
  expect(game.text).toContain('Equipment: lamp added; rope removed')
})

test('play opens a session, and its end records where things stand', () => {
  const game = play(MIRA, 'Mira Adhere 2 2', 'hurt Mira 1', 'timer Torch 1h', 'session end')
  expect(game.text).toBe(
    'Session 1 ends\nMira: Stamina 5 of 6, Adhere at difficulty 2\nTorch is still running, 1 h left',
  )
})

test('several can be sent away, declared dead, revived or removed at once', () => {
  const game = play('add Borin hp 9', 'add Nix hp 6', 'add Ghoul x3 hp 4 npc', 'reveal ghouls')
  expect(game.type('away Borin, Nix').text).toMatch(/^Borin and Nix are away/)
  expect(game.type('back Borin and Nix').board.away).toEqual([])
  game.type('kill Ghoul 1', 'kill ghouls')
  expect(game.board.cards.filter(({ down }) => down)).toHaveLength(3)
  expect(game.refusal('revive Borin, Nix')).toBe('Borin and Nix are not dead.')
  expect(game.type('remove ghouls').board.cards.map(({ name }) => name)).toEqual(['Borin', 'Nix'])
})
