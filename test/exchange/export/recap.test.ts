import { expect, test } from 'vitest'
import { lastPlayed, readerOf } from '../../../electron/chronicle/edition'
import { previously } from '../../../electron/chronicle/previously'
import { recapMessage } from '../../../electron/chronicle/recap'
import { writeChronicle } from '../../../electron/exchange/export/chronicle'
import { markdown } from '../../../electron/exchange/export/markdown'
import { MIRA, play, TOM } from '../../support/scenario'
import { ARGOSA_EVENING, MYSTARA_EVENING } from './evenings'
import { amend, exported, prose, recap, rewrite, selectionOf, WRITERS } from './support'

const previouslyIn = (game) => previously(game.world, game.campaign.log)
const lastPlayedIn = (game, edition = 'gm') => lastPlayed(game.world, readerOf(game.world, edition), game.campaign.log)

test('it tells the evening in order: notes, the fight, mishaps, the death, the unlikeliest roll and where things stand', async () => {
  const text = await prose(play(ARGOSA_EVENING))
  const places = [
    'The reeve of Marrowgate pays forty silver to learn why the barrow hums at night.',
    'Sela casts Grave Candle: a great success.',
    'A fight breaks out with Ghoul 1, 2 and 3.',
    'But it brings on Stolen Voice',
    'Kesta goes down, unconscious. Nix dies.',
    'After 3 rounds, Ghoul 1, 2 and 3 have fallen.',
    'Sela casts Salt Circle: a terrible failure. At 5%, that is the session’s unlikeliest roll.',
    'Day 2. At dawn',
    'Nix is dead.',
  ].map((part) => text.indexOf(part))
  expect(places).not.toContain(-1)
  expect(places).toEqual(places.toSorted((a, b) => a - b))
  expect(text).not.toMatch(/bringing the map|brother|Wight|Patrol/)
})

test('only the GM’s edition tells the secrets', async () => {
  const game = play(MYSTARA_EVENING)
  expect(await prose(game, 'gm')).toContain('(Secret: The astronomer is alive')
  expect(await prose(game)).not.toContain('astronomer')
})

test('a session that has not been ended says where things stand now', async () => {
  expect(await prose(play(TOM, 'tom web 3s'))).toBe(
    'Tom casts Web.\nWe leave off at 08:00 on Day 1. Tom has 4 of 5 Willpower. Web is still running.',
  )
})

test('a starred entry is told and a dropped one is not, and each is one undo step', async () => {
  const game = play(ARGOSA_EVENING)
  amend(amend(game, 'Nix takes 6', { billing: 'starred' }), 'picks the lock', { billing: 'dropped' })
  expect(await prose(game)).toContain('Nix takes 6 damage')
  expect(await prose(game)).not.toContain('picks the lock')
  expect(await prose(game.type('undo'))).toMatch(/picks the lock[^]*Nix takes 6 damage/)
})

test('starring a secret does not publish it', async () => {
  expect(await prose(amend(play(ARGOSA_EVENING), 'own brother', { billing: 'starred' }))).not.toContain('brother')
})

test('however long the evening, it fits one message, and keeps its deaths and stars', async () => {
  const notes = Array.from({ length: 60 }, (_, n) => `note *Clue* ${n} @_@ ${'of the long_road '.repeat(n)}`)
  const game = play(MIRA, `session start ${'#'.repeat(500)}`, notes, 'kill Mira', 'session end')
  const told = await recap(amend(game, 'Clue* 40', { billing: 'starred' }))
  expect(recapMessage(told).length).toBeLessThanOrEqual(2000)
  expect(told.paragraphs.join()).toMatch(/Clue\* 40[^]*Mira dies/)
  expect(told.omitted).toBeGreaterThan(0)
})

test('an edited recap is published as written, lasts through a restart, and is one undo step', async () => {
  const game = play(MYSTARA_EVENING)
  const generated = await prose(game)
  rewrite(game, 'We rowed out.\n\nIt went badly.')
  expect(await recap(game.restart())).toMatchObject({ paragraphs: ['We rowed out.', 'It went badly.'], edited: true })
  expect(await exported(game, markdown, { edition: 'players' })).toContain('We rowed out.\n\nIt went badly.')
  expect(await prose(game.type('undo'))).toBe(generated)
  expect(rewrite(game, '  ').error).toBe('A recap needs some text.')
  expect(rewrite(game, 'Soon', 2).error).toBe('Session 2 has not been played yet.')
})

test('“previously” is the last played session’s recap, from the next one’s start until a roll that the players see', async () => {
  const game = play(MYSTARA_EVENING, 'note Next week')
  const { paragraphs } = await recap(game)
  expect(previouslyIn(game)).toBeNull()
  expect(previouslyIn(game.type('session start', 'session start', 'note Fog'))).toEqual(paragraphs)
  expect(previouslyIn(game.type('roll 1d6 secret : 3'))).toEqual(paragraphs)
  expect(previouslyIn(game.type('roll 1d6 : 3'))).toBeNull()
})

test('notes and hidden things between sessions start none, and the evening stays the one to export', async () => {
  const game = play(MYSTARA_EVENING, 'note Bring the map', 'secret The bell is a lure', 'timer Tide 6h secret')
  expect(game.state.sessions).toHaveLength(1)
  expect(await lastPlayedIn(game)).toBe(1)
  expect(await lastPlayedIn(game, 'players')).toBe(1)
  expect(await lastPlayedIn(game.type('session start'), 'players')).toBe(1)
  expect(game.state.sessions).toHaveLength(2)
})

test('campaigns that differ only in what is hidden give the players the same bytes, counts and range', async () => {
  const hidden = [
    'secret The mayor lies',
    'add Vex blade npc',
    'teach Vex Adhere',
    'vex adhere 2 2',
    'timer Doom 9h secret',
  ]
  const evening = (...asides) => {
    const [before = [], during = [], after = []] = asides
    const game = play(MIRA, TOM)
    game.setting.date = '2030-01-01T12:00:00.000Z'
    game.type(before)
    game.setting.date = '2030-01-05T19:00:00.000Z'
    game.type('session start', 'note We set out', '+10m', during, '+10m', 'fight', 'tom web 3s', during, 'fight end')
    return game.type('mira adhere 6 6 6 5', 'session end', after)
  }
  const plain = evening()
  const secretive = evening(hidden, ['secret Watched', 'roll 1d6 secret : 2'], ['secret Later', 'roll 1d4 secret : 1'])
  for (const [, writer] of WRITERS) {
    const [one, other] = await Promise.all(
      [plain, secretive].map((game) =>
        writeChronicle(game.campaign, selectionOf(game, { edition: 'players', dice: true }), writer),
      ),
    )
    expect(other).toEqual(one)
  }
  expect(await recap(secretive)).toEqual(await recap(plain))
  expect(await lastPlayedIn(secretive, 'players')).toBe(await lastPlayedIn(plain, 'players'))
})

test('a first evening of notes alone can be ended, and has its recap', async () => {
  expect(await prose(play('note We talked all night', 'session end'))).toMatch(/^We talked all night\./)
})

test('a new name is told, and times are spelt out', async () => {
  const game = play(TOM, 'tom web 3s', 'set Tom name Thomas', 'sleep 8h', 'y', 'downtime 3d')
  expect(await prose(game)).toMatch(/Tom is now called Thomas\. The party sleeps for 8 hours\. Downtime lasts 3 days\./)
})
