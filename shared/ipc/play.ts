import { z } from 'zod'
import type { Action, Assistance, Catalogue, FormView } from '../commands'
import { LIMITS } from '../limits'
import { commandSchema, idSchema, nameSchema, textSchema } from '../schemas'
import type { SpellDetail } from '../views'
import { channel } from './channel'

/** What the window is asked to show or start, by a typed line or a native menu. */
export type Intent =
  | {
      show: 'board' | 'log' | 'library' | 'settings' | 'help' | 'about' | 'campaign' | 'backups' | 'players' | 'import'
    }
  | { show: 'export'; format?: string; who?: string }
  | { show: 'spell'; who: string; spell: string }
  | { show: 'form'; action: Action }
  | { show: 'recap'; session: number }
  | { show: 'share'; who: string }
  | { show: 'blank' | 'undo' | 'redo' | 'park' | 'command' }
  | { show: 'message'; text: string; failed: boolean }

export type Reply = { ok: true; intent?: Intent } | { ok: false; error: string; retry?: Action }

const line = textSchema.max(LIMITS.line * 2)

export const playChannels = {
  /** A typed line: a command, or the answer to the question whose id it carries. */
  'play:line': channel(z.strictObject({ line, question: nameSchema.nullable() })).replies<Reply>(),
  'play:command': channel(commandSchema).replies<Reply>(),
  'play:question': channel(z.enum(['back', 'cancel', 'park'])).replies<Reply>(),
  'play:assist': channel(line).replies<Assistance>(),
  'play:form': channel(commandSchema).replies<FormView | null>(),
  /** A form's button. */
  'play:submit': channel(commandSchema).replies<Reply>(),
  'play:spell': channel(z.strictObject({ who: idSchema, spell: idSchema })).replies<SpellDetail | null>(),
  'play:catalogue': channel(z.null()).replies<Catalogue>(),
}
