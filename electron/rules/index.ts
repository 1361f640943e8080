import { createRules } from './create-rules'
import { argosa } from './games/argosa'
import { blade } from './games/blade'
import { mystara } from './games/mystara'

export const rules = createRules([blade, mystara, argosa])

export { SAMPLE_EVENING } from './games/sample'
