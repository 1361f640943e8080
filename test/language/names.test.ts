import { expect, test } from 'vitest'
import { MIRA, play, TOM } from '../support/scenario'

const mage = (...lines) =>
  play(
    TOM,
    "teach Tom Light, Lightning Bolt, Invisibility, Invisibility 10' radius, Hold Person, Hold Portal",
    ...lines,
  )
const completions = (game, line) => game.read(line).completions.map((each) => each.line)

test('a verb outranks a name, and quotes always work', () => {
  const game = play('add Scene blade', 'teach Scene Adhere')
  expect(game.type('scene').entry.title).toBe('The scene ends')
  expect(game.type('"Scene" Adhere 2 2').entry.title).toBe('Scene casts Adhere')
})

test('an exact name outranks the start of one', () => {
  expect(mage('tom light 1s').entry.spell).toBe('Light')
  expect(mage('tom lightn 1s').entry.spell).toBe('Lightning Bolt')
})

test('any other start must fit one name, or the candidates are listed', () => {
  expect(mage().refusal('tom hold 1s')).toBe('“hold” could be Hold Person or Hold Portal. Type more of the name.')
  expect(mage('to h pe 1s').entry.spell).toBe('Hold Person')
})

test('names match in any letter case, with or without accents', () => {
  expect(play('add Éowyn hp 5', 'hurt EOWYN 1').entry.who).toBe('Éowyn')
  expect(play('add Eowyn hp 5', 'hurt éo 1').entry.who).toBe('Eowyn')
})

test('a bare number after a complete name is a die', () => {
  const game = mage('set Tom int 1', 'tom invisibility 10 7 3')
  expect(game.entry).toMatchObject({
    spell: 'Invisibility',
    events: expect.arrayContaining([expect.objectContaining({ faces: [10, 7, 3] })]),
  })
})

test.each(["10'", '10ft', '10’ radius'])('“invisibility %s” names the longer spell', (words) => {
  expect(mage(`tom invisibility ${words} 1s`).entry.spell).toBe("Invisibility 10' radius")
})

test('effects that share a name are told apart by number', () => {
  const game = mage('tom web on Orc : 1s', 'tom web on Ogre : 1s')
  expect(game.refusal('dismiss web')).toContain('Web #1 or Web #2')
  expect(game.type('dismiss web #1').timer('Web').who).toBe('Tom → Ogre')
})

test.each([
  ['add Old Tom mystara', 'Old Tom', 'mystara'],
  ['add Orc 2 hp 5', 'Orc 2', null],
  ['add Mira blade and spell mind 9', 'Mira', 'blade'],
  ['add Red Blade argosa', 'Red Blade', 'argosa'],
  ['add Mira blade equipment silver blade', 'Mira', 'blade'],
  ['add Borin equipment rusty blade', 'Borin', null],
  ['add "Brom the bold"', 'Brom the bold', null],
])('“%s” adds %s', (line, name, game) => {
  expect(play(line).character(name).game).toBe(game)
})

test('a game’s name may turn up in a spell’s name or text', () => {
  const game = play('spell Flame Blade argosa text A blade of fire')
  expect(Object.values(game.state.spells).at(-1)).toMatchObject({
    name: 'Flame Blade',
    game: 'argosa',
    text: 'A blade of fire',
  })
})

test('the bar completes verbs, names, options and fields', () => {
  const game = mage(MIRA)
  expect(completions(game, 'medi')).toEqual(['meditate '])
  expect(completions(game, 'tom ho')).toEqual(['tom Hold Person ', 'tom Hold Portal '])
  expect(completions(game, 'mira adhere di')).toEqual(['mira adhere difficulty '])
  expect(completions(game, 'set Tom max w')).toEqual(['set Tom max willpower '])
})

test('the bar shows what Enter will do, with the odds', () => {
  expect(mage().preview('tom web')).toBe(
    'Tom casts Web\n5d10 at difficulty 7 · Success 76% · Failure 16% · Botch 8%\nDifficulty 7 = 7 base + 2 level − 3 Arete + 1 armour',
  )
})
