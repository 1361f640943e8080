import type { Procedure } from '../engine/play'

/** Something that the clock must settle when it reaches `at`. */
export type Due = { at: number } & (
  | { settle(): void; alarm?: string }
  /**
   * It needs the table, and changes nothing before its first question, so the clock can stop short of it. It may give
   * back the words of an alarm.
   */
  | { ask(): Procedure<string | void> }
)
