import { expect, test } from 'vitest'
import { LogIndex } from '../../../electron/chronicle/search'
import { Tally } from '../../../electron/chronicle/statistics'
import { NO_CALENDAR } from '../../../electron/rules/notation/calendar'
import { MIRA, play, TOM } from '../../support/scenario'

async function titlesFound(game, filter, index = new LogIndex()) {
  const places = await index.find(game.campaign.log, NO_CALENDAR, { text: '', ...filter })
  return places.map((n) => game.log[n].title)
}

function statisticsOf(game) {
  const tally = new Tally()
  for (const entry of game.log) tally.add(entry)
  return tally.statistics
}

const renamed = () => play(TOM, 'Tom Web 1s', 'set Tom name Thomas', 'Thomas Web 2 2 2 2 2')
const rolledOnTheWay = () => play(TOM, 'begin Tom Web at 4', '+1r', 'roll 2s')

test('a renamed caster has one line of statistics, under the new name', () => {
  expect(statisticsOf(renamed()).casters).toMatchObject([{ name: 'Thomas', casts: 2, succeeded: 1 }])
})

test('the filter finds a renamed caster’s old casts', async () => {
  const game = renamed()
  const filter = { who: game.character('Thomas').id, kind: 'cast' }
  expect(await titlesFound(game, filter)).toEqual(['Tom casts Web', 'Thomas casts Web'])
})

test('a begun cast that is rolled as the clock moves is counted, and found by its spell', async () => {
  const game = rolledOnTheWay()
  expect(statisticsOf(game).casters).toMatchObject([{ name: 'Tom', casts: 1, succeeded: 1, expected: 0.7624 }])
  expect(await titlesFound(game, { spell: 'mystara-web' })).toEqual(['Tom begins Web', 'Tom casts Web'])
})

test('undone and corrected casts stay out of the statistics, and a forced one is no success of the dice', () => {
  const game = play(MIRA, 'Mira Adhere 2 2', 'undo', 'Mira Adhere 3 3')
  game.correct(game.entry.n)
  const { casters, dice } = statisticsOf(game.type('Mira Adhere 5 5', 'y 1'))
  expect(casters).toMatchObject([{ casts: 1, succeeded: 0, tones: { good: 1 } }])
  expect(dice).toEqual([{ sides: 6, counts: [1, 0, 0, 0, 2, 0] }])
})

test('a search needs every word, in any case and without accents, and keeps up with a second thought', async () => {
  const [game, index] = [play(TOM, 'add Éowyn hp 9', 'note Eowyn waits', 'Tom Fireball 1s'), new LogIndex()]
  expect(await titlesFound(game, { text: 'FIREBALL eowyn' }, index)).toEqual([])
  game.type('apply Éowyn', 'skip')
  expect(await titlesFound(game, { text: 'FIREBALL eowyn' }, index)).toEqual(['Tom casts Fireball on Éowyn'])
})
