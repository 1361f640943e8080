import {
  allSteps,
  fold,
  formatDice,
  hasDice,
  parseFormula,
  type Declaration,
  type DeclaredNumber,
  type DeclaredOutcome,
  type DeclaredPool,
  type Dice,
  type FormulaWords,
  type PlainStep,
} from '../../kit'
import { plainDice, type DeclaredCheck } from './check'
import { allWords, casterNumberWords } from './numbers'
import { poolNamed } from './pools'
import { keyOf, parseLevels } from './sheet'

const MOST_DICE = 20
const MOST_TOTAL = 1_000

/** Words that the command line already gives a meaning on a character or a spell. */
const ON_ANY_CASTER = [
  'level',
  'lvl',
  'hp',
  'name',
  'npc',
  'equipment',
  'gear',
  'items',
  'unconscious',
  'dead',
  'lost',
  'away',
  'revealed',
]
const ON_ANY_SPELL = [
  'name',
  'range',
  'duration',
  'damage',
  'numbers',
  'tags',
  'tag',
  'text',
  'description',
  'effect',
  'save',
  'focus',
]
const IN_FORMULAS = /^(max|spell$|per|up to|d|x)\b/

type Problem = string | false | undefined

function nameProblems(kind: string, items: { name: string }[], reserved: string[]): Problem[] {
  const keys = items.map(keyOf)
  return keys.map((key, index) => {
    const name = items[index]?.name
    if (!key) return `Each ${kind} needs a name.`
    if (!/^[a-z]+( [a-z]+)*$/.test(key)) return `“${name}” cannot name a ${kind}: use only letters and spaces.`
    if (reserved.includes(key) || IN_FORMULAS.test(key) || key in {})
      return `“${name}” already has a meaning, so it cannot name a ${kind}.`
    return keys.indexOf(key) < index && `“${name}” is used twice.`
  })
}

const rangeProblem = ({ name, min, start, max }: DeclaredNumber): Problem =>
  (start < min || start > max) && `“${name}” starts at ${start}, which is not from ${min} to ${max}.`

function formulaProblem(
  what: string,
  text: string,
  words: FormulaWords,
  { dice = false, empty = false } = {},
): Problem {
  if (!text.trim()) return !empty && `${what} is missing.`
  const formula = parseFormula(text, words)
  if (!formula.ok) return `${what}: ${formula.error}`
  return !dice && hasDice(formula.value) && `${what} cannot have dice.`
}

function poolProblem(declaration: Declaration, { name, per, ceiling, ownCeiling }: DeclaredPool): Problem {
  const what = `The most ${fold(name)}`
  if (per === 'level' && declaration.spellNumbers.length === 0)
    return `“${name}” are kept for each spell level, so a spell needs a number for its level.`
  if (per === 'level')
    return !parseLevels(ceiling)?.length && `${what} is a count for each of up to nine levels, such as 3/2/1.`
  if (per === 'caster' && ownCeiling)
    return !/^\d{1,4}$/.test(ceiling.trim()) && `${what} that a new caster starts with must be a whole number.`
  return formulaProblem(what, ceiling, per === 'spell' ? allWords(declaration) : casterNumberWords(declaration))
}

function checkProblems(declaration: Declaration, { dice: text, bonus, target }: DeclaredCheck): Problem[] {
  const dice = plainDice(text)
  const count = Number(/^\s*(\d+)d/i.exec(text)?.[1])
  const isTooMany = count > MOST_DICE || (dice && dice.count * dice.sides > MOST_TOTAL)
  return [
    isTooMany
      ? `That is too many dice. A check can have ${MOST_DICE}, which total ${MOST_TOTAL} at most.`
      : !dice && `The check needs plain dice, such as 1d20 or 2d6, and not “${text}”.`,
    formulaProblem('What the check adds', bonus, allWords(declaration), { empty: true }),
    formulaProblem('The target', target, allWords(declaration)),
  ]
}

const wordMargins = (from: number, to: number) => {
  if (from === -Infinity) return to === Infinity ? 'any margin' : `a margin of ${to} or less`
  if (to === Infinity) return `a margin of ${from} or more`
  return from === to ? `a margin of ${from}` : `a margin from ${from} to ${to}`
}

/** Every margin must have one outcome, and no natural roll may have two. */
function coverageProblems(outcomes: DeclaredOutcome[], dice: Dice | undefined): Problem[] {
  const spans = outcomes.map(({ name, by, from, to }) => ({ name, by, from: from ?? -Infinity, to: to ?? Infinity }))
  const problems: Problem[] = spans.map(({ name, by, from, to }) => {
    if (from > to) return `“${name}” runs backwards, from ${from} to ${to}.`
    const isOutOfReach = by === 'natural' && dice && (to < dice.count || from > dice.count * dice.sides)
    return (
      isOutOfReach &&
      `“${name}” can never happen: ${formatDice(dice)} runs from ${dice.count} to ${dice.count * dice.sides}.`
    )
  })
  for (const by of ['natural', 'margin']) {
    let reached = { name: '', to: -Infinity }
    for (const span of spans.filter((each) => each.by === by).toSorted((a, b) => a.from - b.from || 0)) {
      if (reached.name && span.from <= reached.to) problems.push(`“${reached.name}” and “${span.name}” overlap.`)
      else if (by === 'margin' && span.from > reached.to + 1)
        problems.push(`No outcome covers ${wordMargins(reached.to + 1, span.from - 1)}.`)
      if (span.to >= reached.to) reached = { name: span.name || '?', to: span.to }
    }
    if (by === 'margin' && reached.to < Infinity)
      problems.push(`No outcome covers ${wordMargins(reached.to + 1, Infinity)}.`)
  }
  return problems
}

function stepProblem(declaration: Declaration, step: PlainStep): Problem {
  const amount = (what: string, text: string, empty = false) =>
    formulaProblem(what, text, allWords(declaration), { dice: true, empty })
  switch (step.do) {
    case 'spend':
      return poolNamed(declaration, step.pool)
        ? amount('The amount to spend', step.amount)
        : `There is no pool called “${step.pool}” to spend from.`
    case 'raise': {
      const isKnown = [...declaration.casterNumbers, ...declaration.spellNumbers].some(
        (number) => keyOf(number) === fold(step.number),
      )
      return isKnown
        ? amount('The amount to raise by', step.by)
        : `There is no number called “${step.number}” to raise.`
    }
    case 'damage':
      return amount('The damage', step.amount)
    case 'table':
      return amount('What the mishap roll adds', step.modifier, true)
    default:
      return undefined
  }
}

/** Everything in a declaration that cannot work, in a GM's words. */
export function problemsIn(declaration: Declaration): string[] {
  const { name, casterNumbers, spellNumbers, pools, check, outcomes } = declaration
  const asks = outcomes.flatMap(({ steps }) => steps.filter((step) => step.do === 'ask'))
  const inFull = spellNumbers.map((number) => `spell ${keyOf(number)}`)
  const problems: Problem[] = [
    !name.trim() && 'The game needs a name.',
    ...nameProblems('caster’s number or pool', [...casterNumbers, ...pools], [...ON_ANY_CASTER, ...inFull]),
    ...nameProblems('spell’s number', spellNumbers, [...ON_ANY_SPELL, ...inFull]),
    ...[...casterNumbers, ...spellNumbers].map(rangeProblem),
    ...pools.map((pool) => poolProblem(declaration, pool)),
    ...(check ? [...checkProblems(declaration, check), ...coverageProblems(outcomes, plainDice(check.dice))] : []),
    !check && outcomes.length > 1 && 'With no check there can be only one outcome.',
    outcomes.some((outcome) => !outcome.name.trim()) && 'Each outcome needs a name.',
    asks.some(({ question }) => !question.trim()) && 'A step that asks needs its question.',
    ...allSteps(declaration).map((step) => stepProblem(declaration, step)),
    !allSteps(declaration).some((step) => step.do === 'effect') && 'No outcome lets the spell take effect.',
  ]
  return [...new Set(problems.filter((problem) => typeof problem === 'string'))]
}
