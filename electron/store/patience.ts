import { setTimeout } from 'node:timers/promises'
import { systemFor } from '../../shared/systems'
import { codeOf } from './disk-errors'

const PAUSE_MS = 50

/** Tries again for as long as another program may only be holding the file for a moment. */
export async function patiently<T>(attempt: () => T, { held } = systemFor(process.platform)): Promise<T> {
  for (let waited = 0; ; waited += PAUSE_MS) {
    try {
      return attempt()
    } catch (error) {
      if (waited >= held.waitMs || !held.codes.includes(codeOf(error))) throw error
    }
    await setTimeout(PAUSE_MS)
  }
}
