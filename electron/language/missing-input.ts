import type { Args, FormInput } from '../../shared/commands'
import { isGiven } from './forms'

const TICKED = ['characters', 'targets', 'spells']
const CHOSEN = ['character', 'spell', 'effect', 'table', 'subject', 'choice', 'game']

/** Names the first input that the form cannot do without. */
export function missingInput(inputs: FormInput[], args: Args): string | undefined {
  const input = inputs.find(
    ({ key, optional, missing, clears = key }) =>
      (!optional || missing) && !isGiven(args[key]) && !isGiven(args[clears]),
  )
  if (!input || input.missing) return input?.missing
  if (TICKED.includes(input.type)) return `Tick at least one ${input.type === 'spells' ? 'spell' : 'name'}.`
  return CHOSEN.includes(input.type) ? `Choose something for “${input.label}”.` : `Fill in “${input.label}”.`
}
