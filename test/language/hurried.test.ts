import { expect, test } from 'vitest'
import { play } from '../support/scenario'

const PARTY = [
  'add Old Tom mystara arete 3 willpower 9',
  'teach Tom Web and Fireball',
  'add Éowyn Dúnhere blade',
  'teach Eowyn Knit',
  'add Borin hp 20',
  'add Lich King hp 20 npc',
]

test('the start of a name is that character as a target too, in a list parted by commas or “and”', () => {
  const game = play(PARTY, 'tom fireball on eowyn, bor, and lich and Orc 1s', 'skip', 'skip', 'skip')
  expect([game.values('Éowyn Dúnhere').stamina, game.values('Borin').hp, game.values('Lich King').hp]).toEqual([
    3, 17, 17,
  ])
  expect(game.entry.title).toBe('Old Tom casts Fireball on Éowyn Dúnhere, Borin, Lich King and Orc')
  expect(game.publicText).toMatch(/^Old Tom casts Fireball on Éowyn Dúnhere, Borin and Orc\n/)
})

test('a target that fits two characters is refused, and one in quotes or with more words is off the board', () => {
  const game = play(PARTY, 'add Boris')
  expect(game.refusal('tom fireball on bor 1s')).toMatch(/Borin or Boris/)
  game.type('tom fireball on "Lich", lich hound 1s')
  expect([game.entry.title, game.values('Lich King').hp]).toEqual(['Old Tom casts Fireball on Lich and lich hound', 20])
})

test.each(['tom web on orc +1 3s', 'tom web +1 at orc 3 successes', 'tom casts web 3s on orc mod 1'])(
  '“%s” is a Web on the orc at +1',
  (line) => {
    expect(play(PARTY, line).text).toMatch(/^Old Tom casts Web on orc\nDifficulty 7 .*\n.*3 successes/)
  },
)

test('a slip of the fingers is told what it probably meant', () => {
  const game = play(PARTY)
  expect(game.refusal('tom fierball 3s')).toMatch(/“fierball”\. Did you mean Fireball\?/)
  expect(game.refusal('eowny knit')).toMatch(/Did you mean Éowyn Dúnhere\?/)
  expect(game.refusal('tom web 3')).toMatch(/type 3s/)
})

test('a time alone moves the clock, and “damage” hurts', () => {
  const game = play(PARTY, '10m', 'damage borin 3')
  expect([game.board.clock, game.values('Borin').hp]).toEqual(['Day 1, 08:10', 17])
})

test('a spell cast with no target can be applied afterwards, with the same dice, as one entry', () => {
  const game = play(PARTY, 'tom fireball 2s', 'apply', 'borin, lich', 'skip', 'skip')
  expect([game.values('Borin').hp, game.values('Old Tom').willpower, game.log.length]).toEqual([14, 8, 7])
  game.type('eowyn knit 2 2 4', 'apply', 'borin')
  expect(game.values('Borin').hp).toBe(18)
})

test('a rest that comes too soon after a night says so', () => {
  expect(play(PARTY, 'set Tom willpower 1', 'sleep 8h', '', 'sleep 8h').question.details.join()).toMatch(
    /only once in 16 hours/,
  )
})

test('healing the unhurt, or setting what is already so, is no mistake', () => {
  expect(play(PARTY, 'heal borin 3').text).toContain('nothing for it to heal')
  expect(play(PARTY, 'set tom willpower 9').text).toContain('already so')
})

test('“for” before a time is no part of the name or the target before it', () => {
  const game = play(PARTY, 'timer Torch for 1h', 'timer Blind on Borin for 3 minutes', 'timer Hunt for Gold 2h')
  expect(Object.values(game.state.effects).map(({ name, targets }) => [name, targets.map(({ id }) => id)])).toEqual([
    ['Torch', []],
    ['Blind', [game.character('Borin').id]],
    ['Hunt for Gold', []],
  ])
  expect(game.type('wait for 10 minutes', 'sleep Borin for 2h', '').clock).toBe('Day 1, 10:10')
})

test.each([
  ['add Wren Roll to cast bonus 2', 'rolltocast'],
  ['add Wren spell slots slots 2/1', 'vancian'],
  ['add Wren vancian slots 2/1', 'vancian'],
  ['add Wren Spell points', 'mana'],
  ['add Wren Blade and Spell mind 9', 'blade'],
])('a game goes by its name of several words: %s', (line, game) => {
  expect(play(line).character('Wren')).toMatchObject({ game, caster: true })
})

test('a count of foes can have its x on either side', () => {
  expect(play('add Bat 2x npc', 'add Rat x2 npc').board.cards.map(({ name }) => name)).toEqual([
    'Bat 1',
    'Bat 2',
    'Rat 1',
    'Rat 2',
  ])
})

test('a word that is none of a verb’s choices is refused in a sentence', () => {
  expect(play().refusal('fight over')).toBe('There is no choice called “over”. Try party, foes or end.')
})
