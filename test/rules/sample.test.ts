import { expect, test } from 'vitest'
import { SAMPLE_EVENING } from '../../electron/rules'
import { play } from '../support/scenario'

test('the sample campaign is mid-adventure: three games, a raised difficulty, a lock and a mishap ticking', () => {
  const evening = play(SAMPLE_EVENING)
  expect(evening.question).toBeUndefined()
  expect(new Set(evening.board.cards.map(({ hue }) => hue)).size).toBe(4)
  expect(evening.row('Mira', 'Adhere')).toMatchObject({ difficulty: 3, base: 1 })
  expect(evening.row('Mira', 'Feather Step').remaining).toBe('locked')
  expect(evening.card('Mira').timers).toMatchObject([{ name: 'Unstable Energy', left: '38 min' }])
})
