import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

const BENNY = ['add Benny mystara arete 6 int 4 spellcasting 4', 'teach Benny Floating Disk, Web']

test('the difficulty is 7 + level − Arete + armour, and a success costs 1 Willpower', () => {
  const game = play(TOM, 'Tom Web 2 5 7 9 10')
  expect(game.text).toContain('Difficulty 7 = 7 base + 2 level − 3 Arete + 1 armour')
  expect(game.text).toMatch(/3 successes at difficulty 7[^]*Range 30 ft/)
  expect(game.row('Tom', 'Web').remaining).toBe('4 left')
})

test('each 1 cancels a success, and a 10 counts once', () => {
  expect(play(TOM, 'Tom Web 10 10 1 2 2').text).toContain('1 success at')
})

test('a sum under 3 is rolled at 3, and a success is free', () => {
  const game = play(BENNY, 'Benny Floating Disk 2 2 2 2 2 2 2 3')
  expect(game.text).toMatch(/Difficulty 2 =[^]*1 success at difficulty 3/)
  expect(game.values('Benny').willpower).toBe(5)
  expect([game.row('Benny', 'Floating Disk').remaining, game.row('Benny', 'Web').remaining]).toEqual(['free', '5 left'])
})

test('“under 3” is judged on the whole sum', () => {
  expect(play(BENNY, 'Benny Floating Disk mod 1 : 2s').values('Benny').willpower).toBe(4)
})

test('a free cast that fails still costs', () => {
  expect(play(BENNY, 'Benny Floating Disk 2 2 2 2 2 2 2 2').values('Benny').willpower).toBe(4)
})

test('a failure costs 1 Willpower, plus 1 for each 1', () => {
  const game = play(TOM, 'Tom Web 1 3 4 5 8')
  expect([game.outcome, game.values('Tom').willpower]).toEqual(['Failure', 3])
})

test('a botch costs 1 plus 1 per die, and what Willpower cannot pay is aggravated wounds', () => {
  const game = play(TOM, 'set Tom willpower 2', 'Tom Fireball 1 1 2 5 5')
  expect(game.outcome).toBe('Botch')
  expect(game.values('Tom')).toMatchObject({ willpower: 0, wounds: 4, aggravated: 4 })
})

test('house rule: a botch costs 1 per die', () => {
  const game = play(TOM, 'rule botch cost dice', 'set Tom willpower 2', 'Tom Fireball 1 1 2 5 5')
  expect(game.values('Tom').aggravated).toBe(3)
})

test('house rule: a botch needs a roll with no success at all', () => {
  expect(play(TOM, 'Tom Web 1 1 8 2 2').outcome).toBe('Botch')
  expect(play(TOM, 'rule botch later', 'Tom Web 1 1 8 2 2').outcome).toBe('Failure')
  expect(play(TOM, 'rule botch later', 'Tom Web 1 2 2 2 2').outcome).toBe('Botch')
})

test('a success at Willpower 0 costs an aggravated wound, and works', () => {
  const game = play(TOM, 'set Tom willpower 0', 'Tom Web 2s')
  expect(game.values('Tom').aggravated).toBe(1)
  expect(game.timer('Web')).toBeDefined()
})

test('above 10 there is no roll: control is lost, for 1 Willpower', () => {
  const game = play(TOM, 'Tom Web mod +4')
  expect([game.outcome, game.values('Tom').willpower]).toEqual(['Control lost', 4])
  expect(game.text).toContain('The GM describes what breaks loose')
  expect(game.type('Tom Web mod +3').question.count).toBe(5)
})

test('a spell must be known, and no higher than Arete', () => {
  expect(play(TOM).refusal('Tom Fly')).toBe('Tom does not know Fly.')
  expect(play(TOM, 'set Tom arete 2').refusal('Tom Fireball')).toMatch(/level 3, above Tom’s Arete of 2/)
})

test('successes can be called for a pool that succeeded, and only then', () => {
  expect(play(TOM, 'Tom Web 3s').timer('Web').detail).toContain('Strength 3')
  expect(play(TOM).refusal('Tom Web 0s')).toMatch(/type each die/)
})
