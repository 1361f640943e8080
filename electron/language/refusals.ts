import type { VerbInfo } from '../../shared/commands'
import type { Advice } from '../rules/engine/play'

export interface Refused {
  reason: string
  advice?: Advice
}

/** For the command bar, with the line to type. */
export function wordRefusal({ reason, advice }: Refused): string {
  if (!advice) return reason
  return `${reason} ${advice.purpose ? `${advice.purpose}, use` : 'For example'}: ${advice.line}`
}

/** For a verb's form, which can only point to another form. */
export function wordFormRefusal({ reason, advice }: Refused, verbs: readonly VerbInfo[], own: VerbInfo): string {
  const other = verbs.find(({ name }) => name !== own.name && name === advice?.line.split(' ')[0])
  return other && advice?.purpose ? `${reason} ${advice.purpose}, use “${other.title}”.` : reason
}
