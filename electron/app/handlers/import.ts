import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Handlers } from '../../../shared/ipc/channel'
import type { importChannels, ImportChoices } from '../../../shared/ipc/import'
import { IMPORT_TOO_LARGE, LIMITS } from '../../../shared/limits'
import { fail, ok } from '../../../shared/result'
import {
  IMPORT_EXTENSIONS,
  planImport,
  readSources,
  type Imported,
  type Plan,
  type Source,
} from '../../exchange/import'
import { wordDiskError } from '../../store/disk-errors'
import { askWhatToOpen } from '../dialogs'
import type { HandlerContext } from './context'

const NOTHING_READ = fail('Choose a file or paste some text first.')

export function importHandlers(context: HandlerContext): Handlers<typeof importChannels> {
  const { workspace } = context
  const world = () => workspace.requireCurrent().world
  let reading: Imported | undefined
  let latest: { reading: Imported; state: object; choices: string; plan: Plan } | undefined

  /** The plan that was last previewed is the one that is confirmed, unless something has changed since. */
  function planFor(imported: Imported, given: ImportChoices): Plan {
    const [{ state }, choices] = [world(), JSON.stringify(given)]
    if (latest?.reading !== imported || latest.state !== state || latest.choices !== choices)
      latest = { reading: imported, state, choices, plan: planImport(world(), imported, given) }
    return latest.plan
  }

  async function read(sources: Source[]) {
    const result = await readSources(world(), sources)
    reading = result.ok ? result.value : undefined
    return result.ok ? ok(planFor(result.value, {}).preview) : result
  }

  return {
    async 'import:choose'() {
      const paths = await askWhatToOpen(context, 'Spells, tables, packs and characters', IMPORT_EXTENSIONS, true)
      if (paths.length === 0) return ok(null)
      const sources: Source[] = []
      try {
        let size = 0
        for (const path of paths) {
          size += (await stat(path)).size
          if (size > LIMITS.importBytes) return fail(IMPORT_TOO_LARGE)
          sources.push({ name: basename(path), bytes: await readFile(path) })
        }
      } catch (error) {
        return fail(`That could not be read: ${wordDiskError(error)}.`)
      }
      return read(sources)
    },
    'import:files': read,
    'import:text': (text) => read([{ name: 'Pasted text', text }]),
    'import:revise': (choices) => (reading ? ok(planFor(reading, choices).preview) : NOTHING_READ),
    'import:confirm': (choices) =>
      workspace.change(async () => {
        if (!reading) return NOTHING_READ
        const { preview, work } = planFor(reading, choices)
        if (preview.count === 0) return fail(['There is nothing to import.', ...preview.notes].join(' '))
        const imported = await workspace.requireCurrent().perform(work)
        if (imported.ok) reading = latest = undefined
        return imported
      }),
  }
}
