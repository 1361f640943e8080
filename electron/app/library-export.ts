import type { RequestFor } from '../../shared/ipc/contract'
import { fail } from '../../shared/result'
import { packText, tableFoundry, tableMarkdown } from '../exchange/library-files'
import { characterOf } from '../rules/model/sheet'
import { lookUp } from '../rules/model/state'
import { characterFile } from '../rules/party/transfer'
import { campaignName } from '../store/campaign-file'
import { saveAs } from './dialogs'
import type { HandlerContext } from './handlers/context'

const JSON_FILE = { label: 'JSON', extension: 'json' }

export function exportFromLibrary(context: HandlerContext, request: RequestFor<'library:export'>) {
  const { world, file } = context.workspace.requireCurrent()
  const { state } = world
  if (request.as === 'pack')
    return saveAs(context, `${campaignName(file.path)} library`, JSON_FILE, () => [packText(world, request.game)])
  const character = characterOf(world, request.id)
  if (request.as === 'character')
    return character
      ? saveAs(context, character.name, JSON_FILE, () => [JSON.stringify(characterFile(world, character), null, 2)])
      : fail('That is no longer in the campaign.')
  const table = lookUp(state.tables, request.id)
  if (!table) return fail('That is no longer in the campaign.')
  if (request.as === 'foundry') return saveAs(context, table.name, JSON_FILE, () => [tableFoundry(table)])
  return saveAs(context, table.name, { label: 'Markdown', extension: 'md' }, () => [tableMarkdown(table)])
}
