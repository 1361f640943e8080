import type { Reset } from './declaration'

/** Each reset as it ends a sentence: "lock the spell until…". */
export const RESET_WORDS: Record<Reset, string> = {
  scene: 'the end of the scene',
  day: 'the next day',
  night: 'a night’s sleep',
  'unbroken sleep': 'eight unbroken hours of sleep',
  rest: 'a rest',
}
