import type { ImportChoices, PreviewItem } from '../../../../shared/ipc/import'
import type { Guess, IsTaken } from '../interpret/guess'

export const isTicked = ({ ticks }: ImportChoices, key: string, atFirst = true): boolean => ticks?.[key] ?? atFirst

export const takenIn =
  ({ ticks, guesses = true }: ImportChoices, key: string): IsTaken =>
  (guessId) =>
    ticks?.[`${key} ${guessId}`] ?? guesses

export const shownGuesses = (key: string, guesses: Guess<unknown>[], isTaken: IsTaken): PreviewItem['guesses'] =>
  guesses.map(({ id, text, change }) => ({ key: `${key} ${id}`, text, taken: change ? isTaken(id) : null }))
