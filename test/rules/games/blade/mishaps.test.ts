import { expect, test } from 'vitest'
import { MIRA, play } from '../../../support/scenario'

/** Fumbles a spell so that the mishap roll comes to `total`. */
function mishap(total, ...before) {
  const difficulty = Math.max(0, total - 6)
  const game = play(MIRA, 'teach Mira Lantern Moth', ...before)
  return game.type(`Mira Lantern Moth difficulty ${difficulty} : 6 6 ${total - difficulty}`)
}

test('the mishap roll adds the difficulty that the check was rolled at', () => {
  expect(play(MIRA, 'Mira Adhere difficulty 4 : 6 6 1 2').text).toContain('Surge (5)')
})

test('1, Poof: smoke lasts the scene', () => {
  const game = mishap(1)
  expect(game.timer('Poof').left).toBe('scene')
  expect(game.type('scene').timer('Poof')).toBeUndefined()
})

test('2, Hand Slipped: the spell lands on a random living ally of the same side, and still fails', () => {
  const others = ['add Ann', 'add Orc npc', 'add Ghost', 'kill Ghost', 'add Gone', 'away Gone', 'add Borin']
  const game = mishap(2, others)
  expect(game.question).toMatchObject({ sides: 2, details: ['1 Ann · 2 Borin'] })
  expect(game.type('2').timer('Lantern Moth').who).toBe('Mira → Borin')
  expect(game.row('Mira', 'Lantern Moth')).toMatchObject({ remaining: 'locked', difficulty: 0 })
})

test('2, Hand Slipped: a caster who is alone takes it themselves', () => {
  expect(mishap(2).text).toContain('Lantern Moth takes effect on Mira')
})

test('3, Refraction: the spell lands on the caster, damage and all', () => {
  const game = play(MIRA, 'add Borin', 'teach Mira Cinder Dart', 'Mira Cinder Dart on Orc : 6 6 2 2 3')
  expect(game.values('Mira').stamina).toBe(1)
})

test('4, Nightmare: 1d3 × 10 seconds', () => {
  expect(mishap(4).type('3').timer('Nightmare').left).toBe('30 s')
})

test('5, Surge: 1d6 damage to the caster', () => {
  expect(mishap(5).type('4').values('Mira').stamina).toBe(2)
})

test('6, Dissolve: a random item leaves the equipment list', () => {
  const game = mishap(6, 'set Mira equipment lantern, rope, dagger').type('2')
  expect(game.values('Mira').equipment).toEqual(['lantern', 'dagger'])
  expect(game.text).toMatch(/Lost for good: rope$/)
})

test('6, Dissolve: with no list, the GM names the item', () => {
  expect(mishap(6).type('Her left boot').text).toContain('Lost for good: Her left boot')
})

test('7, Mind Drained: no casting for 1d6 hours', () => {
  const game = mishap(7).type('2', '+1h59m59s')
  expect(game.refusal('Mira Adhere')).toBe('Mira cannot cast during Mind Drained, for another 1 s.')
  expect(game.type('+1s', 'Mira Adhere 2 2').outcome).toBe('Success')
})

test('8, Unstable Energy: the deadline deals 1d6 every 10 minutes, at the timer’s very end too', () => {
  const game = mishap(8).type('2', '+1h', '1', '2')
  expect(game.values('Mira').stamina).toBe(3)
  expect(game.timer('Unstable Energy')).toBeUndefined()
})

test('8, Unstable Energy: a successful or forced cast restarts the deadline, and a failed one does not', () => {
  const deadline = (...cast) =>
    mishap(8)
      .type('6', '+9m', ...cast)
      .card('Mira').timers[0].deadline
  expect(deadline('Mira Adhere 2 2')).toContain('in 10 min')
  expect(deadline('Mira Adhere 5 5', 'y 1')).toContain('in 10 min')
  expect(deadline('Mira Adhere 5 5', 'n')).toContain('in 1 min')
})

test('8, Unstable Energy: a touch deals 1d6, by command or from the card', () => {
  const game = mishap(8, 'add Borin hp 10').type('6', 'touch Mira Borin 4')
  expect(
    game
      .click(game.card('Mira').prompts, 'Touch…', { on: ['Borin'] })
      .type('1')
      .values('Borin').hp,
  ).toBe(5)
  expect(game.refusal('touch Borin Mira')).toMatch(/does no harm/)
})

test('9, Explosion: one 4d6 roll for the caster and whoever the GM says is near', () => {
  const game = mishap(9, 'add Borin hp 20', 'add Ann hp 20', 'add Gone hp 20', 'away Gone').type('=10')
  expect(game.question.options.map(({ label }) => label)).toEqual(['Borin', 'Ann'])
  game.type('Borin')
  expect([game.values('Mira').health, game.values('Borin').hp, game.values('Ann').hp]).toEqual([2, 10, 20])
})

test('10, Petrify: no casting, sleep or study for 1d6 days', () => {
  const game = mishap(10).type('3')
  expect(game.timer('Petrify').left).toBe('3 days')
  for (const line of ['Mira Adhere', 'sleep Mira', 'learn Mira Knit']) expect(game.refusal(line)).toContain('Petrify')
})

test('10, Petrify: a study waits, and a raised difficulty outlasts the party’s sleep', () => {
  const game = mishap(10, 'learn Mira Knit', 'Mira Adhere 2 2').type('2', 'downtime 2d')
  expect(game.timer('Studying Knit').left).toBe('7 days')
  expect(game.row('Mira', 'Adhere').difficulty).toBe(2)
})

test('11, Hellgate: the fiend’s arrival stops the clock', () => {
  const game = mishap(11).type('2', '+1h', '')
  expect(game.clock).toBe('Day 1, 08:00:20')
  expect(game.text).toContain('The fiend arrives')
})

test('11, Hellgate: the fiend comes even if the caster is dead', () => {
  expect(mishap(11).type('2', 'kill Mira').timer('Hellgate').left).toBe('20 s')
})

test.each([12, 17])('%i, Rip the Weave: the caster and those near are lost to the void', (total) => {
  const game = mishap(total, 'add Borin', 'add Ann').type('Ann')
  expect(['Mira', 'Ann', 'Borin'].map((name) => game.badges(name))).toEqual([
    ['lost to the void'],
    ['lost to the void'],
    [],
  ])
})
