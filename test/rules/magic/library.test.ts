import { expect, test } from 'vitest'
import { deleteFromLibrary, knowersOf } from '../../../electron/rules/magic/library'
import { MIRA, play } from '../../support/scenario'

test('a student counts among those whom deleting a spell would rob, so that the GM is asked', () => {
  const game = play(MIRA, 'learn Mira Knit')
  expect(knowersOf(game.world, 'blade-knit').map(({ name }) => name)).toEqual(['Mira'])
  game.run((draft) => deleteFromLibrary(draft, 'blade-knit'))
  expect([game.text, game.board.timers]).toEqual(['Knit is deleted from the library\nMira: Studying Knit ends', []])
})
