import type { Declaration, DeclaredStep } from '../../../shared/declaration'
import { fold } from '../../../shared/text'

const IS_NAME = /^[a-z]+( [a-z]+)*$/

/** The game with every formula and step that used a number's or pool's old name using its new one. */
export function followingRename(game: Declaration, from: string, to: string): Declaration {
  const stillNamed = [...game.casterNumbers, ...game.spellNumbers, ...game.pools, { name: 'level' }]
  if (!IS_NAME.test(fold(from)) || !to.trim() || stillNamed.some(({ name }) => fold(name) === fold(from))) return game
  const renamed = (text: string) => text.replace(new RegExp(`(?<![a-z])${fold(from)}(?![a-z])`, 'gi'), () => to.trim())

  function inStep<Step extends DeclaredStep>(step: Step): Step {
    if (step.do === 'ask') return { ...step, yes: step.yes.map(inStep), no: step.no.map(inStep) }
    const texts = Object.entries(step).filter(([key]) => key !== 'do' && key !== 'until')
    return { ...step, ...Object.fromEntries(texts.map(([key, text]) => [key, renamed(String(text))])) }
  }

  const { pools, check, outcomes } = game
  return {
    ...game,
    pools: pools.map((pool) => ({ ...pool, ceiling: renamed(pool.ceiling) })),
    check: check && { ...check, bonus: renamed(check.bonus), target: renamed(check.target) },
    outcomes: outcomes.map((outcome) => ({ ...outcome, steps: outcome.steps.map(inStep) })),
  }
}
