import type { Declaration, PlainStep } from './declaration'

/** Every step of every outcome, with both branches of each question. */
export const allSteps = ({ outcomes }: Declaration): PlainStep[] =>
  outcomes.flatMap(({ steps }) => steps.flatMap((step) => (step.do === 'ask' ? [...step.yes, ...step.no] : [step])))
