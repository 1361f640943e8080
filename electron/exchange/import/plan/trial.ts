import { createRules } from '../../../rules/create-rules'
import type { World } from '../../../rules/engine/play'
import { run, type Edit, type Outcome } from '../../../rules/engine/run'

/** What an edit would come to. Nothing is kept. */
export const trialOf = ({ games, state }: World, work: Edit): Outcome =>
  run(createRules(games), state, work, { date: new Date(0).toISOString(), answer: () => undefined })
