import type { Args, FormInput, VerbInfo } from '../../shared/commands'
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

/** A sentence that ends in a line to type: its lead, the words that introduce the line, and the line's first word. */
const TYPED_ADVICE = /^(.*?),? ?\b(use|as in|for example): (\+|[a-z]+)/i

/** The rules advise a line to type. A form has no use for one, so it names that verb's form, or leaves the line out. */
export function withoutTypedAdvice(reason: string, verbs: readonly VerbInfo[], own: VerbInfo): string {
  const reworded = (sentence: string) => {
    const [, lead = '', how = '', word] = TYPED_ADVICE.exec(sentence) ?? []
    const advised = verbs.find(({ name }) => name === (word === '+' ? 'wait' : word))
    if (!advised) return sentence
    if (how.toLowerCase() !== 'use') return lead && `${lead}.`
    return advised.name === own.name ? '' : `${lead ? `${lead}, use` : 'Use'} “${advised.title}”.`
  }
  return (
    reason
      .split(/(?<=\.) /)
      .map(reworded)
      .filter(Boolean)
      .join(' ') || reason
  )
}
