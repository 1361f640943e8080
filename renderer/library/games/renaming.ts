import type { Declaration, DeclaredStep } from '../../../shared/declaration'
import { fold } from '../../../shared/text'

type List = 'casterNumbers' | 'spellNumbers' | 'pools'

const IS_NAME = /^[a-z]+( [a-z]+)*$/

const namesIn = (game: Declaration, list: List) => game[list].map(({ name }) => fold(name))

/** A spell's number that shares a name with a caster's is written with `spell` before it. */
function formulaRenamer(game: Declaration, list: List, old: string, now: string): (text: string) => string {
  const [casters, spells] = [['level', ...namesIn(game, 'casterNumbers')], namesIn(game, 'spellNumbers')]
  const isSpells = list === 'spellNumbers'
  const renamed = [...(isSpells ? [`spell ${old}`] : []), ...(casters.includes(old) ? [] : [old])]
  const written = isSpells && casters.includes(fold(now)) ? `spell ${now}` : now
  // Longest first, so that renaming “will” leaves “will power” alone.
  const words = [...renamed, ...casters, ...spells, ...spells.map((name) => `spell ${name}`)]
    .filter((word) => IS_NAME.test(word))
    .toSorted((a, b) => b.length - a.length)
  const pattern = new RegExp(`(?<![a-z])(${words.join('|')})(?![a-z])`, 'gi')
  return (text) => text.replace(pattern, (word) => (renamed.includes(fold(word)) ? written : word))
}

/** The game, whose list already has the new name, with every formula and step that used the old one following it. */
export function followingRename(game: Declaration, list: List, from: string, to: string): Declaration {
  const [old, now] = [fold(from), to.trim()]
  if (!IS_NAME.test(old) || !now || namesIn(game, list).includes(old)) return game
  const inFormula = list === 'pools' ? (text: string) => text : formulaRenamer(game, list, old, now)
  const inName = (name: string, isMeant: boolean) => (isMeant && fold(name) === old ? now : name)
  const isRaised = list !== 'pools' && !namesIn(game, 'spellNumbers').includes(old)

  function inStep<Step extends DeclaredStep>(step: Step): Step {
    switch (step.do) {
      case 'ask':
        return { ...step, yes: step.yes.map(inStep), no: step.no.map(inStep) }
      case 'spend':
        return { ...step, pool: inName(step.pool, list === 'pools'), amount: inFormula(step.amount) }
      case 'raise':
        return { ...step, number: inName(step.number, isRaised), by: inFormula(step.by) }
      case 'damage':
        return { ...step, amount: inFormula(step.amount) }
      case 'table':
        return { ...step, modifier: inFormula(step.modifier) }
      default:
        return step
    }
  }

  const { pools, check, outcomes } = game
  return {
    ...game,
    pools: pools.map((pool) => ({ ...pool, ceiling: inFormula(pool.ceiling) })),
    check: check && { ...check, bonus: inFormula(check.bonus), target: inFormula(check.target) },
    outcomes: outcomes.map((outcome) => ({ ...outcome, steps: outcome.steps.map(inStep) })),
  }
}
