import { randomInt } from 'node:crypto'

export const rollDie = (sides: number): number => randomInt(1, sides + 1)
