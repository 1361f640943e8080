import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

const BENNY = 'add Benny mystara willpower 3 stamina 2 dex 2 dodge 1 perception 2 awareness 1 empathy 0'
const knowing = (spell, ...lines) => play(`${TOM[0]} perception 2 alertness 1`, BENNY, `teach Tom ${spell}`, ...lines)

test('a victim on the board is asked to resist, and if that is skipped it is offered afterwards', () => {
  const game = knowing('Web', 'Tom Web on Benny : 3s')
  expect(game.question.prompt).toBe('Benny: Dex + Dodge to resist')
  game.type('skip')
  expect([game.question, game.offers]).toEqual([undefined, ['resist']])
  expect(game.type('resist 6 2 2').text).toContain('Benny is still affected by Web, with 2 successes')
})

test('Willpower successes come off for that victim alone', () => {
  const game = knowing('Charm Person', 'Tom Charm on Benny, Orc : 3s', 'skip', 'resist Charm Person Benny 2s')
  expect(game.timer('Charm Person')).toMatchObject({ left: '3 days', who: 'Tom → Benny (1 day) and Orc' })
  expect(game.type('+1d').timer('Charm Person').who).toBe('Tom → Orc')
})

test('each victim rolls in turn, even after one has broken free', () => {
  const game = knowing('Hold Person', 'Tom Hold Person on Benny, Orc, Ogre resist : 2s 2s', '4', '3s', '4', '0s')
  expect(game.timer('Hold Person').who).toBe('Tom → Ogre')
})

test('against Light, resisting only prevents blindness', () => {
  const game = knowing('Light', 'add Borin willpower 3', 'Tom Light on Borin : 2s', 'skip')
  expect(game.badges('Borin')).toEqual(['blinded'])
  game.click(game.timer('Light').actions, 'Resist or see through…').type('2s')
  expect([game.badges('Borin'), game.timer('Light').left]).toEqual([[], '2 h'])
})

test('Stamina soaks the damage after it is multiplied', () => {
  expect(knowing('Fireball', 'Tom Fireball on Benny resist : 2s 2s').values('Benny').wounds).toBe(4)
})

test('Shield adds a soak die for each of its successes', () => {
  const game = knowing('Fireball', 'teach Benny Shield', 'Benny Shield 3s', 'Tom Fireball on Benny resist : 1s')
  expect(game.question).toMatchObject({ prompt: 'Benny: Stamina to soak', count: 5 })
})

test('a non-caster’s pool is asked for once, and remembered', () => {
  const game = knowing('Web', 'add Borin hp 9', 'Tom Web on Borin : 3s', '4', '1s')
  expect(game.type('resist Web Borin').question).toMatchObject({ kind: 'roll', count: 4 })
})

test('Magic Missile hits at difficulty 4, is dodged at 8, and can be soaked', () => {
  const missile = (dice) => knowing('Magic Missile', `Tom Magic Missile on Benny resist : 2s ${dice}`)
  expect(missile('3 3 3').text).toContain('Benny is missed')
  expect(missile('4 3 3  8 7 7').text).toContain('Benny dodges')
  expect(missile('4 3 3  7 7 7  6 2').values('Benny')).toMatchObject({ wounds: 3, aggravated: 0 })
})

test('Magic Missile’s roll to hit can be skipped', () => {
  expect(knowing('Magic Missile', 'Tom Magic Missile on Benny : 1s', 'skip', 'skip').values('Benny').wounds).toBe(3)
})

test('Protection from Evil makes that roll harder', () => {
  const warded = ['teach Benny Protection from Evil', 'Benny Protection from Evil 2s']
  const game = knowing('Magic Missile', warded, 'Tom Magic Missile on Benny : 1s')
  expect(game.question.details).toEqual(['Difficulty 6'])
})

test('a victim of ESP must notice it, against the caster’s permanent Willpower, before resisting', () => {
  expect(knowing('ESP', 'Tom ESP on Benny resist : 2s 4 4').text).toContain('Benny notices nothing')
  expect(knowing('ESP', 'Tom ESP on Benny resist : 2s 5 4 2s').text).toContain('Benny resists ESP')
})

test('only Awareness 3 or more resists Clairvoyance', () => {
  const line = 'Tom Clairvoyance on Benny resist : 2s'
  expect(knowing('Clairvoyance', line).text).toContain('too little Awareness')
  expect(knowing('Clairvoyance', 'set Benny awareness 3', line).question.prompt).toBe('Benny: Willpower to resist')
})

test('Phantasmal Force fools Perception up to its strength; more earns a roll, for that observer alone', () => {
  const game = knowing('Phantasmal Force', 'Tom Phantasmal 2s', 'resist Phantasmal Force Benny')
  expect(game.text).toContain('Benny is fooled by Phantasmal Force, with no roll')
  game.type('set Benny perception 3', 'resist Phantasmal Force Benny 2s')
  expect(game.timer('Phantasmal Force').detail).toBe('Strength 2. Seen through by Benny')
})

test('a spell with nothing to resist allows no roll', () => {
  expect(knowing('Fly', 'Tom Fly on Benny : 2s').refusal('resist Fly Benny')).toMatch(/no resistance/)
})

test.each([
  ['Charm Person', 'Tom → Orc (1 day)'],
  ['Hold Person', 'Tom → Orc (3 s)'],
])('%s cast on no one learns its victim as they resist, and the timer shows it', (spell, who) => {
  const game = knowing(spell, `Tom ${spell} 3s`)
  game.click(game.timer(spell).actions, 'Resist or see through…', { by: 'Orc' }).type('4', '2s')
  expect(game.timer(spell).who).toBe(who)
})

test('a dodged Web is weaker for that victim, on the timer', () => {
  const { who, detail } = knowing('Web', 'Tom Web on Benny : 3s 2s').timer('Web')
  expect(`${who} ${detail}`).toMatch(/Benny.*to escape 1, to break through 2.*To escape 3/)
})

test('a later try never strengthens a spell', () => {
  const game = knowing('Charm Person', 'Tom Charm on Benny : 4s 3s', 'resist Charm Person Benny 1s')
  expect(game.type('+1d').timer('Charm Person')).toBeUndefined()
})

test('the soak comes before the wound', () => {
  const game = knowing('Lightning Bolt', 'Tom Lightning Bolt on Benny : 3s')
  expect([game.question.prompt, game.values('Benny').wounds]).toEqual(['Benny: Stamina to soak', 0])
  expect(game.type('2s').values('Benny')).toMatchObject({ wounds: 7, dead: false })
})

test('a friend is not asked to resist a gift, and one who is held cannot dodge', () => {
  expect(knowing('Levitate', 'Tom Levitate on Benny : 2s').timer('Levitate').who).toBe('Tom → Benny')
  const game = knowing('Hold Person, Web', 'Tom Hold Person on Benny : 2s 0s', 'Tom Web on Benny : 1s')
  expect(game.text).toContain('Benny cannot move to dodge')
})

test('one who has shaken off a Light is not blinded by a worse try', () => {
  const game = knowing('Light', 'Tom Light on Benny : 2s 2s', 'resist Light Benny 0s')
  expect([game.badges('Benny'), game.timer('Light').left]).toEqual([[], '2 h'])
})
