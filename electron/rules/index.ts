import { createRules } from './create-rules'
import { argosa } from './games/argosa'
import { blade } from './games/blade'
import { rollToCast } from './games/declared/roll-to-cast'
import { spellPoints } from './games/declared/spell-points'
import { spellSlots } from './games/declared/spell-slots'
import { mystara } from './games/mystara'

export const rules = createRules([blade, mystara, argosa, rollToCast, spellSlots, spellPoints])

export { SAMPLE_EVENING } from './games/sample'
