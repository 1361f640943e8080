import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { Console } from '../support/files'
import { playersExports } from '../support/players-exports'
import { Scenario } from '../support/scenario'

// Saved by the last release that wrote format 1, with a cast begun and two mishaps running.
const FIXTURE = 'test/fixtures/migration/format-1-mid-fight.spellwarden'
const OLD = JSON.parse(readFileSync(FIXTURE, 'utf8'))

async function upgraded() {
  const gm = new Console()
  mkdirSync(dirname(gm.path))
  copyFileSync(FIXTURE, gm.path)
  await gm.reopen()
  await gm.reopen()
  return Object.assign(new Scenario(), { campaign: gm.campaign })
}

const metersOf = (game, name) => game.card(name).meters.map(({ label, value, max }) => `${label} ${value}/${max}`)

test('its log, its timers and its meters are as they were', async () => {
  const game = await upgraded()
  expect(game.log).toMatchObject(OLD.log)
  expect(game.board.timers.map(({ name, left }) => `${name} ${left}`).toSorted()).toEqual([
    'Ambush 2 h 55 min',
    'Betrayal 3 h 55 min',
    'Charm Person 2 days 23 h 55 min',
    'Feather Step 5 min',
    'Light 1 h 55 min',
    'Petrify 1 day 23 h 55 min',
    'Phantasmal Force 1 day 23 h 55 min',
    'Phantom Host 5 min',
    'Ring of Mist 25 min',
    'Shield scene',
    'Studying Fly 29 days 23 h 55 min',
    'Torch 55 min',
    'Unstable Energy 55 min',
    'Web 1 day 23 h 55 min',
  ])
  expect(['Tom', 'Borin', 'Nix'].map((name) => metersOf(game, name))).toEqual([
    ['Willpower 6/9', 'Wounds 1/7'],
    ['Stamina 0/4', 'Health 4/5'],
    ['HP 5/8'],
  ])
})

test('its edits to shipped content, its deletions and its homebrew are kept', async () => {
  const { spells, tables } = (await upgraded()).state
  expect([spells['blade-cinder-dart'].damage, spells['mystara-web'].duration]).toEqual(['3d6', '2d'])
  expect([spells['blade-knit'], tables['argosa-ddm']]).toEqual([undefined, undefined])
  expect(tables['blade-mishaps'].rows[0].name).toBe('Pink Smoke')
  expect(Object.values({ ...spells, ...tables }).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Veil', 'Gust', 'Omens', 'Divine Rebuke']),
  )
})

test('it keeps its secrets, as it opens and as they run out', async () => {
  const game = await upgraded()
  const known = async () => JSON.stringify([game.players, await playersExports(game.campaign)])
  const secrets = /doppelganger|Betrayal|Ambush|Assassin|Lich|Fireball on|Witch casts|Shield|Phantom Host begins/g
  expect((await known()).match(secrets)).toBeNull()
  expect(game.publicLog).toMatch(/Tomm casts Light[^]*Something befalls Nix\nNix: HP 8 → 5/)
  game.type('abandon Tom', 'end Unstable Energy', '+2d', 'scene', 'session end')
  expect((await known()).match(secrets)).toBeNull()
})

test('a begun cast is rolled with its targets and the wound taken since', async () => {
  const game = await upgraded()
  expect(game.row('Tom', 'Hold Person').difficulty).toBe(9)
  game.type('resolve Tom 9 9 8 2 2', 'skip')
  expect([game.timer('Hold Person').who, game.badges('Borin').length]).toEqual(['Tom → Borin and Ogre', 1])
})

test('a resisted Charm stays as short for its victim, and is not lengthened', async () => {
  const game = (await upgraded()).type('resist Charm Person Nix 1s')
  expect(game.timer('Charm Person').who).toBe('Tom → Nix (23 h 55 min) and Orc')
})

test('its mishaps still bind and tick, and its own table is still rolled', async () => {
  const game = await upgraded()
  expect(game.refusal('use Ulf Wand')).toMatch(/during Petrify/)
  expect(game.type('abandon Tom', '+5m', '3').values('Mira').stamina).toBe(9)
  expect(game.type('Sela Veil 20 1').timer('Crows').left).toBe('1 h')
})

test('a non-caster still loses Stamina and then Health', async () => {
  expect((await upgraded()).type('heal Borin 2', 'hurt Borin 3').values('Borin')).toMatchObject({
    stamina: 0,
    health: 3,
  })
})

test('a renamed caster’s old casts are still theirs, and can be corrected', async () => {
  const game = await upgraded()
  const { n, whoId } = game.log.find(({ title }) => title === 'Tomm casts Light')
  expect(whoId).toBe(game.character('Tom').id)
  game.correct(n)
  expect([game.values('Tom').willpower, game.timer('Light')]).toEqual([7, undefined])
})

test('an edited copy of a shipped spell gains the rules that the shipped one has gained', async () => {
  const game = (await upgraded()).type('abandon Tom', 'end Web', 'Tom Web on Orc : 1s', 'resist Web Orc', '3', '1s')
  expect(game.timer('Web').who).toBe('Tom')
})

test('a spell whose formula can no longer be worked out says how to mend it', async () => {
  const game = (await upgraded()).type('teach Mira Gust')
  expect(game.refusal('Mira Gust 2 2')).toMatch(/Gust cannot be worked out.*Edit it in the library/)
})
