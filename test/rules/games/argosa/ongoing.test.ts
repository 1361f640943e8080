import { expect, test } from 'vitest'
import { play, SELA } from '../../../support/scenario'

const running = (...lines) =>
  play(SELA, 'teach Sela Grave Candle', 'Sela Veil 10 8', 'Sela Grave Candle 10 8', ...lines)
const names = (game) => game.board.timers.map(({ name }) => name)

test.each(['hurt Sela 12', 'set Sela unconscious', 'kill Sela'])(
  '“%s” ends the caster’s spells, except those that outlast them',
  (line) => {
    expect(names(running(line))).toEqual(['Grave Candle'])
  },
)

test('sleep and lesser wounds end nothing', () => {
  expect(names(running('hurt Sela 11', 'sleep Sela'))).toEqual(['Veil', 'Grave Candle'])
})

test('dismissing a spell is an action in the log', () => {
  const game = running('dismiss Veil')
  expect(game.entry.title).toBe('Sela spends an action to dismiss Veil')
  expect(names(game.click(game.timer('Grave Candle').actions, 'Dismiss'))).toEqual([])
})

test('a magic item takes no casting check or use, and a d20 DDM check', () => {
  const game = play(SELA, 'use Sela Ring of Mist for 10m')
  expect(game.question).toMatchObject({ prompt: 'Sela: DDM check', sides: 20 })
  expect(game.type('15').values('Sela')).toMatchObject({ uses: 3, ddm: 2 })
})

test('anyone can use an item, and dismiss what it does', () => {
  const game = play(SELA, 'add Borin', 'use Borin Wand casting Veil 15')
  expect(game.timer('Veil')).toMatchObject({ who: 'Borin', left: '1 h' })
  expect(names(game.type('dismiss Veil'))).toEqual([])
})

test('an item’s effect ends when its user falls', () => {
  expect(names(play('add Borin hp 3', 'use Borin Ring for 10m : 15', 'hurt Borin 3'))).toEqual([])
})

test('an item’s user is asked for their Luck at the first trigger, and an adventure restores it', () => {
  const game = play('add Borin', 'use Borin Ring 1 10', '9')
  expect(game.card('Borin').meters).toEqual([{ key: 'luck', label: 'Luck', value: 8, max: 9 }])
  expect(game.type('adventure').values('Borin').luck).toBe(9)
})
