import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { outlineOf } from '../../../electron/exchange/export/chronicle'
import { csv } from '../../../electron/exchange/export/csv'
import { writeNotes } from '../../../electron/exchange/export/note-folder'
import { MIRA, play, SELA, TOM } from '../../support/scenario'
import { ARGOSA_EVENING } from './evenings'
import { exported, selectionOf, story } from './support'

const BORIN = 'add Borin hp 14'

test('an evening is grouped by day and by fight, without its set-up or its turns', async () => {
  const lines = await story(play(ARGOSA_EVENING), { edition: 'players' })
  expect(lines.filter((line) => line.startsWith('#'))).toEqual([
    '## Before the session',
    '## Day 1',
    '### A fight at 08:50, 3 rounds',
    '### After the fight',
    '## Day 2',
  ])
  expect(lines).toContain('- `Round 2` Ghoul 2 takes 8 damage, and falls.')
  expect(lines).toContain('- **Nix dies**.')
  expect(lines.join('\n')).not.toMatch(/joins|knows|sheet|Now up|revealed|Wight|Patrol/)
})

test('a cast is one line, with its mishap', async () => {
  expect(await story(play(MIRA, 'mira adhere 6 6 6 5'))).toEqual([
    '## Day 1',
    expect.stringMatching(
      /^- `08:00` Mira casts Adhere — \*\*Critical Failure\*\*\..*\*\*Mind Drained\*\*: .*for 5 h\.$/,
    ),
  ])
})

test('clock moves are merged, even across midnight, with what ended on the way', async () => {
  const game = play('timer Torch 1h', '+6s', '+10m', '+1d', '+2h')
  expect((await story(game)).slice(1)).toEqual([
    '- `08:00` Torch starts, for 1 h.',
    expect.stringMatching(/^- Time passes: 1 day 2 h.*\. Torch ends\.$/),
  ])
})

test('meter clicks are merged, and vanish if they cancel out', async () => {
  const game = play(SELA, 'set Sela luck -1', 'set Sela luck -1', 'note Later', 'set Sela hp -1', 'set Sela hp +1')
  expect((await story(game)).slice(1)).toEqual(['- `08:00` Sela: Luck 12 → 10.', '> Later'])
})

test('two fights in a row are two fights', async () => {
  const game = play(BORIN, 'fight', 'hurt Borin 1', 'fight end', 'fight', 'next', 'next', 'fight end')
  expect((await story(game)).filter((line) => line.startsWith('###'))).toEqual([
    '### A fight at 08:00, 1 round',
    '### A fight at 08:00, 2 rounds',
  ])
})

test('a corrected entry and its correction are left out of the story, and kept in CSV', async () => {
  const game = play(TOM, 'tom web 3s', 'tom fireball 2s')
  game.correct(2)
  for (const edition of ['gm', 'players']) expect((await story(game, { edition })).join()).not.toMatch(/Web|Correction/)
  expect(await exported(game, csv)).toMatch(/Tom casts Web.*corrected later[^]*Correction of/)
})

test('a death as time passes has a line of its own, and leads its entry’s title', async () => {
  const game = play('add Mira blade mind 9 stamina 1 health 1', 'teach Mira Adhere')
  game.useTable('blade', 'mishap', '1d6', [
    { min: 1, max: 99, name: 'Rot', duration: '1h', every: '10m', tickDamage: '9' },
  ])
  game.type('mira adhere 6 6 1', '+15m')
  expect(game.text).toMatch(/^Mira dies\. Time passes/)
  expect(await story(game)).toContain('- `08:10` **Mira dies**.')
})

test('the log says plainly what a timer, the GM’s roll and a day’s casts come to', () => {
  expect(play('timer Torch 1h').text).toBe('Torch starts\nFor 1 h')
  expect(play('roll 2d6 : 3 4').text).toBe('2d6 comes to 7\nRoll, 2d6: 3 4 → 7')
  expect(play(SELA, 'sela veil 9 5').text).toContain('Veil has been cast once today')
})

test('Markdown links characters and spells, but not in a note, nor a name that no note could have', async () => {
  const game = play(TOM, 'add "A#1" hp 5', 'tom web 3s', 'note Tom waits', 'hurt "A#1" 1')
  expect((await story(game, { links: true })).join('\n').match(/\[\[.*?\]\]/g)).toEqual(['[[Tom]]', '[[Web]]'])
})

test('a folder gets a note for each session, and one that has been written in is left alone', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'spellwarden-notes-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const game = play('session start', 'note One', 'session start', 'note Two')
  const write = async () =>
    writeNotes(game.campaign, (await outlineOf(game.campaign, selectionOf(game))).chronicle, folder)
  await write()
  const [first, second] = readdirSync(folder).toSorted()
  expect([first, second]).toEqual(['Ashfall, Session 1.md', 'Ashfall, Session 2.md'])

  const mine = readFileSync(join(folder, first), 'utf8').replace('One', 'One, and my own words')
  writeFileSync(join(folder, first), mine)
  game.type('note Three')
  expect(await write()).toEqual({ written: [second], kept: [first] })
  expect(readFileSync(join(folder, first), 'utf8')).toBe(mine)
  expect(readFileSync(join(folder, second), 'utf8')).toContain('Three')
})
