import { expect, test } from 'vitest'
import { play, SELA, TOM } from '../../support/scenario'

/** Sela, at level 5 with Int 15, has just cast the spell. */
const casting = (fields) =>
  play(SELA, 'set Sela level 5', `spell Veil argosa duration instant`, `spell Veil argosa ${fields}`, 'Sela Veil 10 8')

test.each([
  ['(level)d6', '1 2 3 4 5', 15],
  ['1d6 per level', '1 2 3 4 5', 15],
  ['1d6/level', '1 2 3 4 5', 15],
  ['1d6 per 2 levels', '3 4', 7],
  ['1d6 per level max 3d6', '1 2 3', 6],
  ['1d6 per level (maximum 3d6)', '1 2 3', 6],
  ['(1d4+1) per level', '1 1 1 1 2', 11],
  ['1d8+int mod', '4', 6],
  ['1d8+int', '4', 19],
  ['1d8+level max 10', '8', 10],
  ['1d8 + 1 per level', '4', 9],
  ['level*1d6', '2', 10],
])('damage “%s” takes the dice %s, and deals %i', (formula, dice, damage) => {
  expect(casting(`damage "${formula}"`).type(dice).text).toMatch(new RegExp(`Damage ${damage}$`))
})

test.each([
  ['1 round per level', '30 s'],
  ['2 rounds/level', '1 min'],
  ['10 minutes per level max 30', '30 min'],
  ['int mod hours', '2 h'],
  ['2 rounds + 1 round per level', '42 s'],
  ['1/2 hour', '30 min'],
])('a duration of “%s” is %s', (duration, left) => {
  expect(casting(`duration "${duration}"`).timer('Veil').left).toBe(left)
})

test('dice of rounds for each level are rolled that many times', () => {
  expect(casting('duration "1d4 rounds per level"').question).toMatchObject({ count: 5, sides: 4 })
})

test.each([
  ['10-40 ft', '10-40 ft'],
  ['10x10 ft', '10x10 ft'],
  ['10 x 10 ft', '10 x 10 ft'],
  ['30 ft/9m', '30 ft/9m'],
  ['1,000 ft', '1,000 ft'],
  ['10 ft per level', '50 ft'],
  ['level*10 ft', '50 ft'],
  ['100 + 10 ft per level', '150 ft'],
  ['25 ft + 5 ft per 2 levels', '35 ft'],
  ['1 mile + 100 yards per level', '1 mile + 100 yards per level'],
  ['10 ft by 10 ft per level', '10 ft by 10 ft per level'],
])('an area of “%s” is %s', (area, worked) => {
  expect(casting(`numbers "Area: ${area}"`).text).toContain(`\nArea ${worked}`)
})

test('a range in words is not worked out, or offered for doubling', () => {
  expect(casting('range "10-40 ft"').text).not.toMatch(/30 ft/)
  const game = play(
    'add Mira blade',
    'spell Bolt blade range "10-40 ft" damage 1d6',
    'teach Mira Bolt',
    'Mira Bolt 1 1',
  )
  expect(game.question.options.map(({ id }) => id)).toEqual(['damage', 'other'])
})

test('dice can be counted in successes, where the game has them', () => {
  expect(play(TOM, 'spell Web mystara damage (succ)d6', 'Tom Web 3s').question).toMatchObject({ count: 3, sides: 6 })
})

test.each([
  ['argosa damage 1-6', /a range, not dice\. For 1 to 6, write 1d6/],
  ['argosa damage succ*2', /“succ” is no number that it can use/],
  ['blade duration "succ days"', /“succ” is no number that it can use/],
  ['blade range "succ*10 ft"', /Range: .*“succ”/],
  ['blade numbers "Radius: succ ft"', /Radius: .*“succ”/],
  ['blade damage "1d8+int mod"', /“int” is no number that it can use/],
  ['mystara duration "2-8 rounds"', /write 1d7\+1/],
])('a formula that cannot work in its game is refused as it is saved: %s', (fields, reason) => {
  expect(play().refusal(`spell Bolt ${fields}`)).toMatch(reason)
})
