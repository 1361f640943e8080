/** Something that the file does not say outright. The preview marks it. */
export interface Guess<Change> {
  /** Which of its record's guesses it is. */
  id: string
  text: string
  /** What taking it does. A guess that has none only tells how something was read, and cannot be declined. */
  change?: Change
}

/** Says whether the GM has left a guess ticked. */
export type IsTaken = (guessId: string) => boolean

export const takenChanges = <Change>(guesses: Guess<Change>[], isTaken: IsTaken): Change[] =>
  guesses.flatMap(({ id, change }) => (change && isTaken(id) ? change : []))
