import {
  chanceThat,
  distributionOfDice,
  parseFormula,
  type Declaration,
  type DeclaredOutcome,
  type Dice,
  type Distribution,
} from '../../kit'

export type DeclaredCheck = NonNullable<Declaration['check']>

export const isSuccess = ({ tone }: DeclaredOutcome): boolean => tone === 'good' || tone === 'great'

const holds = ({ from, to }: DeclaredOutcome, value: number) =>
  value >= (from ?? -Infinity) && value <= (to ?? Infinity)

/** `2d6`, if that is all that the text is. */
export function plainDice(text: string): Dice | undefined {
  const formula = parseFormula(text)
  const dice = formula.ok && typeof formula.value === 'object' && 'sides' in formula.value && formula.value
  return dice && typeof dice.count === 'number' ? { count: dice.count, sides: dice.sides } : undefined
}

export const diceOf = (check: DeclaredCheck): Dice => plainDice(check.dice) ?? { count: 1, sides: 20 }

/** `needs` is what the dice alone must come to. An outcome by the natural roll beats any by margin. */
export function outcomeOf(
  { outcomes }: Declaration,
  check: DeclaredCheck,
  natural: number,
  needs: number,
): DeclaredOutcome | undefined {
  const margin = check.way === 'over' ? natural - needs : needs - natural
  return (
    outcomes.find((outcome) => outcome.by === 'natural' && holds(outcome, natural)) ??
    outcomes.find((outcome) => outcome.by === 'margin' && holds(outcome, margin))
  )
}

const distributions = new WeakMap<DeclaredCheck, Distribution>()

function totalsOf(check: DeclaredCheck): Distribution {
  const totals = distributions.get(check) ?? distributionOfDice(diceOf(check))
  distributions.set(check, totals)
  return totals
}

/** Every total of the dice is judged as a real roll would be. */
export const chanceOf = (
  declaration: Declaration,
  check: DeclaredCheck,
  needs: number,
  counts: (outcome: DeclaredOutcome) => boolean,
): number =>
  chanceThat(totalsOf(check), (natural) => {
    const outcome = outcomeOf(declaration, check, natural, needs)
    return outcome !== undefined && counts(outcome)
  })

/** What the dice must show for a success, with the outcomes by natural roll taken into account. */
export function wordNeeds(declaration: Declaration, check: DeclaredCheck, needs: number): string {
  const totals = [...totalsOf(check).keys()].toSorted((a, b) => (check.way === 'over' ? a - b : b - a))
  const first = totals.find((natural) => {
    const outcome = outcomeOf(declaration, check, natural, needs)
    return outcome && isSuccess(outcome)
  })
  if (first === undefined) return 'cannot succeed'
  return `needs ${first}${first === totals.at(-1) ? '' : check.way === 'over' ? ' or more' : ' or less'}`
}
