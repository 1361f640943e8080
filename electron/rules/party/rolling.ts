import { LIMITS } from '../../../shared/limits'
import { Arguments } from '../engine/arguments'
import { askNumber, GM, tryTotal, type Roll } from '../engine/asking'
import { say } from '../engine/phrase'
import { orRefuse, refuse, type Play, type Procedure } from '../engine/play'
import { fieldNamed } from '../model/fields'
import { everyWord } from '../model/formula-words'
import { gameById, gameOf } from '../model/game'
import { roundSeconds } from '../model/house-rules'
import { characterOf, numberOf } from '../model/sheet'
import { longest, secondsIn, type TimePart } from '../notation/duration'
import { diceIn, evaluate, variablesIn, type Formula, type Variables } from '../notation/formula'
import { parseFormula } from '../notation/parse-formula'
import { needNumber } from './game-numbers'

export interface FormulaRoll extends Pick<Roll, 'topic' | 'who' | 'label' | 'details' | 'options' | 'secret'> {
  /** The game whose numbers the formula names. */
  game?: string
  /** What the cast has come to, for the game's cast words. */
  given?: Variables
}

function* variableFor(play: Play, name: string, { who, game: gameId, label }: FormulaRoll): Procedure<number> {
  const character = characterOf(play, who.id)
  const game = gameById(play, gameId)
  const derived = game?.derived?.[name]
  const isLevel = name === 'level'
  const field = game && !isLevel ? fieldNamed(game.casterFields, derived?.from ?? name) : undefined
  if (game && field) {
    const score = yield* needNumber(play, game.id, who, field)
    return derived ? derived.value(score) : score
  }
  const levelField = character && gameOf(play, character)?.levelField
  const held = character && numberOf(character, isLevel && levelField ? levelField : name)
  return held ?? (yield* askNumber(`variable ${name}`, say`${label}: what is “${name}”?`, { default: 1 })) ?? 1
}

/** `undefined` means that the GM took one of the roll's options. */
export function* tryFormula(play: Play, formula: Formula, roll: FormulaRoll): Procedure<number | undefined> {
  const variables = { ...roll.given }
  for (const name of variablesIn(formula)) variables[name] ??= yield* variableFor(play, name, roll)
  const totals: number[] = []
  for (const dice of diceIn(formula, variables)) {
    const total = yield* tryTotal(play, { ...roll, ...dice })
    if (total === undefined) return undefined
    totals.push(total)
  }
  return evaluate(formula, variables, () => totals.shift() ?? 0)
}

export function* rollFormula(play: Play, formula: Formula, roll: Omit<FormulaRoll, 'options'>): Procedure<number> {
  return (yield* tryFormula(play, formula, roll)) ?? 0
}

/** Rolls a formula that a table's row or a running effect holds as text. */
export function rollText(play: Play, text: string, roll: Omit<FormulaRoll, 'options'>): Procedure<number> {
  return rollFormula(play, orRefuse(parseFormula(text, everyWord(play))), roll)
}

export function* rollSeconds(play: Play, parts: TimePart[], roll: Omit<FormulaRoll, 'options'>): Procedure<number> {
  let seconds = 0
  for (const { amount, unit } of parts)
    seconds += (yield* rollFormula(play, amount, roll)) * secondsIn(unit, roundSeconds(play))
  return Math.max(0, Math.min(seconds, LIMITS.seconds))
}

/** The seconds in a command's span of time, with any dice rolled. */
export function* secondsGiven(play: Play, args: Arguments, key: string): Procedure<number | undefined> {
  const span = args.span(key)
  if (!span) return undefined
  if (longest(span, roundSeconds(play)) > LIMITS.seconds) refuse(`“${args.text(key)}” is past the limit of ten years.`)
  return yield* rollSeconds(play, span, { topic: key, who: GM, label: 'How long' })
}
