import { expect, test } from 'vitest'
import { canStepBack } from '../../electron/rules/engine/conversation'
import { MIRA, play, Scenario, SELA, TOM } from '../support/scenario'

const rolling = (face, ...lines) => new Scenario(undefined, (sides) => Math.min(face, sides)).type(...lines)

test('0 is 10 on a d10, and 00 is 100 on a d100', () => {
  expect(play(TOM, 'tom web 0 0 2 2 2').text).toContain('10 10 2 2 2')
  expect(play(SELA, 'sela veil 20 00', '1 1 1').text).toContain('Noticed (100)')
})

test('dice left over answer the later rolls in order', () => {
  expect(play(MIRA, 'mira adhere =12 4 3').values('Mira').stamina).toBe(3)
})

test('dice left over never answer a choice, and wait for the roll after it', () => {
  const failed = () => play(MIRA, 'mira adhere 5 5 1')
  expect(failed().question.kind).toBe('choice')
  expect([failed().type('y').values('Mira').stamina, failed().type('n').outcome]).toEqual([5, 'Failure'])
})

test.each([
  ['y', true],
  ['YES', true],
  ['1', true],
  ['n', false],
  ['2', false],
  ['', false],
])('a choice takes “%s”', (answer, forces) => {
  expect(play(MIRA, 'mira adhere 5 5', answer).question?.kind === 'roll').toBe(forces)
})

test('a bare Enter rolls it', () => {
  expect(rolling(3, MIRA, 'mira adhere', '').text).toContain('3 3 → 6')
})

test('with “dice auto” a cast asks for no roll, and typed dice still count', () => {
  const game = rolling(7, TOM, 'dice auto', 'tom web')
  expect(game.text).toContain('5 successes')
  expect(game.type('tom web 1s').text).toContain('1 success ')
})

test('on a roll, numbers are always dice and options go by name', () => {
  const atTheDeadline = () => play(MIRA, 'mira adhere difficulty 2 : 6 6 6 1', '+1h')
  expect(atTheDeadline().type('1').values('Mira').stamina).toBe(5)
  expect(atTheDeadline().type('stop').clock).toBe('Day 1, 08:10')
})

test('several are chosen by name or number, or with “all” or “none”', () => {
  const lost = (answer) =>
    play(MIRA, 'add Ann', 'add Bo', 'mira adhere difficulty 6 : 6 6 6', answer).board.cards.filter(({ down }) => down)
      .length
  expect(['ann, bo', '2', 'all', 'none', ''].map(lost)).toEqual([3, 2, 3, 1, 1])
})

test('stepping back reopens the last question answered', () => {
  const game = play(MIRA, 'mira adhere', '5 5', 'y')
  const prompts = [1, 2].map(() => game.send({ type: 'back' }) ?? game.question.prompt)
  expect(prompts).toEqual(['Mira fails. Force the spell?', 'Mira: Mind check'])
  expect(canStepBack(game.campaign.conversation.open)).toBe(false)
})

test('a roll that was parked before its dice fell is judged against the campaign as it then is', () => {
  expect(play(MIRA, 'mira adhere', 'park', 'set Mira mind 10', 'resume', '4 5').outcome).toBe('Success')
})

test('targets and modifiers cost no question', () => {
  expect(play(TOM, 'tom fireball 3s').outcome).toBe('Success')
})
