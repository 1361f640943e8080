import { randomInt } from 'node:crypto'
import type { Setting } from '../../rules/engine/rerun'
import type { Rules } from '../../rules/engine/run'

export const rollDie = (sides: number): number => randomInt(1, sides + 1)

/** Real dice and the real date. */
export const liveSetting = (rules: Rules): Setting => ({ rules, date: new Date().toISOString(), rollDie })
