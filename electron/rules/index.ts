import { createRules } from './engine/engine'
import { argosa } from './games/argosa'
import { blade } from './games/blade'
import { mystara } from './games/mystara'
import { SAMPLE_EVENING } from './games/sample'

export const rules = createRules([blade, mystara, argosa])

/** Typed lines that play the sample campaign into being. */
export const sampleEvening = SAMPLE_EVENING
