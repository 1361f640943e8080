import type { Option } from './fields'

/** Choosing this drops the whole command, as Escape does. */
export const CANCEL: Option = { id: 'cancel', label: 'No' }

interface Asking {
  prompt: string
  details?: string[]
  /** On a roll, ways out of it; on a choice, what may be chosen. */
  options: Option[]
}

export interface RollQuestion extends Asking {
  kind: 'roll'
  count: number
  sides: number
  /** What a player may call out in place of each die. */
  called: 'total' | 'successes' | 'faces'
  /** The fewest successes that settle the roll without the dice. */
  fewest?: number
}

export type Question =
  | RollQuestion
  | (Asking & { kind: 'choice'; default: string })
  | (Asking & { kind: 'several' })
  | (Asking & { kind: 'number'; min: number; max: number; default?: number; optional?: boolean })
  | (Asking & { kind: 'text' })

export type Answer =
  | { faces: number[] }
  | { total: number }
  | { successes: number }
  | { option: string }
  | { chosen: string[] }
  | { number: number | null }
  | { text: string }
