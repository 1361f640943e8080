import {
  evaluate,
  fold,
  numberOf,
  orRefuse,
  parseFormula,
  type Character,
  type Declaration,
  type Formula,
  type FormulaWords,
  type Spell,
  type Variables,
} from '../../kit'
import { keyOf, raisedKeyOf, raisesIn, spellNumberNamed } from './sheet'

/** In a formula `level` is always the caster's. A spell's number of any name can be written with `spell` before it. */
export function spellNumberWords({ casterNumbers, spellNumbers }: Declaration): FormulaWords {
  const taken = ['level', ...casterNumbers.map(keyOf)]
  const pairs = spellNumbers.map(keyOf).flatMap((key) => {
    const variable = taken.includes(key) ? `spell ${key}` : key
    return [
      [variable, variable],
      [`spell ${key}`, variable],
    ]
  })
  return Object.fromEntries(pairs) as FormulaWords
}

export function casterNumberWords({ casterNumbers }: Declaration): FormulaWords {
  return Object.fromEntries(['level', ...casterNumbers.map(keyOf)].map((key) => [key, key]))
}

export const allWords = (declaration: Declaration): FormulaWords => ({
  ...casterNumberWords(declaration),
  ...spellNumberWords(declaration),
})

const parsed = new WeakMap<Declaration, Map<string, Formula>>()

/** For a declaration that has been checked. An empty formula is 0. */
export function formulaIn(declaration: Declaration, text: string): Formula {
  const formulas = parsed.get(declaration) ?? new Map<string, Formula>()
  parsed.set(declaration, formulas)
  const formula = formulas.get(text) ?? (text.trim() ? orRefuse(parseFormula(text, allWords(declaration))) : 0)
  formulas.set(text, formula)
  return formula
}

/** Any dice count at their lowest. */
export const workedOut = (declaration: Declaration, text: string, variables: Variables): number =>
  evaluate(formulaIn(declaration, text), variables, ({ count }) => count)

/** What formulas call the number that a step raises. */
export const raisedVariable = (declaration: Declaration, number: string): string =>
  (spellNumberNamed(declaration, number) && spellNumberWords(declaration)[`spell ${fold(number)}`]) || fold(number)

/** The caster's numbers, and the spell's, as they now stand; or, if `fresh`, without whatever has raised them. */
export function variablesOf(declaration: Declaration, caster: Character, spell?: Spell, fresh = false): Variables {
  const words = spellNumberWords(declaration)
  const variables: Variables = {}
  for (const key of Object.keys(casterNumberWords(declaration))) variables[key] = numberOf(caster, key) ?? 0
  for (const key of declaration.spellNumbers.map(keyOf))
    variables[words[`spell ${key}`] ?? key] = Number(spell?.values[key] ?? 0)
  for (const raise of fresh ? [] : raisesIn(declaration)) {
    const variable = raisedVariable(declaration, raise.number)
    const held = spellNumberNamed(declaration, raise.number) ? caster.spells[spell?.id ?? ''] : caster.values
    variables[variable] = (variables[variable] ?? 0) + Number(held?.[raisedKeyOf(raise)] ?? 0)
  }
  return variables
}
