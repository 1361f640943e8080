import { expect, test } from 'vitest'
import { argosaTable } from '../../support/argosa-party'
import { MIRA, play, SELA } from '../../support/scenario'

test.each([
  ['Borin, Nix', 'Day 2, 00:00'],
  ['Borin, Nix, Kesta', 'Day 1, 20:00'],
  ['Borin, Sela, Nix, Kesta, Aldo', 'Day 1, 18:00'],
])('the watches of %s last just long enough for everyone’s night', (watchers, end) => {
  const game = argosaTable('sela salt 10 5', `watches ${watchers}`)
  expect(game.question.details.join('\n')).not.toContain('will not')
  game.type('')
  expect([game.clock, game.row('Sela', 'Salt Circle').remaining, game.badges('Nix')]).toEqual([end, '2 left', []])
})

test('a middle watch still makes a night', () => {
  expect(argosaTable('sela salt 10 5', 'watches Borin, Sela, Nix', '').row('Sela', 'Salt Circle').remaining).toBe(
    '2 left',
  )
})

test.each([
  ['Ann, Mira, Bo', true, 2],
  ['Mira, Ann, Bo', false, 1],
  ['Ann, Bo, Mira', false, 1],
])('with %s on watch, the preview tells whether Mira misses her unbroken sleep', (watchers, misses, difficulty) => {
  const game = play(MIRA, 'add Ann', 'add Bo', 'mira adhere 2 2')
  expect(game.preview(`watches ${watchers}`).includes('Mira: will not get eight unbroken hours')).toBe(misses)
  expect(game.type(`watches ${watchers}`, '').row('Mira', 'Adhere').difficulty).toBe(difficulty)
})

test('a night that the GM cuts short names those who lose by it', () => {
  const preview = argosaTable().preview('watches Borin, Nix 8h')
  expect(preview).toMatch(/Borin from 08:00 and Nix from 12:00[^]*Borin: will not get a night’s sleep/)
  expect(preview).not.toContain('Sela')
})

test('an alarm stops the night in that watch, with everyone awake', () => {
  const game = argosaTable('timer Wolves 5h alarm secret', 'watches Borin, Nix, Kesta', '', 'stop')
  expect([game.clock, game.badges('Sela')]).toEqual(['Day 1, 13:00', []])
  expect(game.text).toMatch(/Nix takes the watch/)
  expect(game.text).not.toMatch(/Kesta takes/)
})

test('someone unconscious cannot keep watch', () => {
  expect(argosaTable('hurt Nix 11').refusal('watches Borin, Nix')).toBe('Nix is unconscious.')
})

test.each([
  ['18:00', 'Day 1, 18:00'],
  ['dawn', 'Day 2, 06:00'],
  ['dusk', 'Day 1, 18:00'],
  ['7:30 pm', 'Day 1, 19:30'],
  ['midnight', 'Day 2, 00:00'],
])('waiting until %s goes to the next one', (time, clock) => {
  expect(play(`wait until ${time}`).clock).toBe(clock)
})

test('the party can sleep until a time', () => {
  expect(argosaTable('wait until 22:00', 'sleep until dawn', '').clock).toBe('Day 2, 06:00')
})

test.each([
  ['wait until 25:00', /not a time of day/],
  ['wait until 6', /morning or evening/],
  ['wait until 08:00', /It is 08:00 now/],
  ['wait 1h until dawn', /not both/],
  ['wait', /How long is missing/],
])('“%s” names its cause', (line, cause) => {
  expect(play().refusal(line)).toMatch(cause)
})

test('the preview knows that a first watch can put an earlier nap too far back to count', () => {
  const game = play(SELA, 'add Borin', 'sela veil 8 5', 'sleep 4h', '', '+7h')
  expect(game.preview('watches Sela, Borin 8h')).toContain('Sela: will not get a night’s sleep')
  expect(game.type('watches Sela, Borin 8h', '').row('Sela', 'Veil').remaining).toBe('1 left')
})
