import type { Channels, Handlers } from '../../../shared/ipc/channel'
import type { Contract } from '../../../shared/ipc/contract'
import { exportChannels } from '../../../shared/ipc/exports'
import { gameChannels } from '../../../shared/ipc/games'
import { importChannels } from '../../../shared/ipc/import'
import { libraryChannels } from '../../../shared/ipc/library'
import { logChannels } from '../../../shared/ipc/log'
import type { HandlerContext } from './context'
import { campaignHandlers } from './campaigns'
import { displayHandlers } from './display'
import { playHandlers } from './play'

/** Loads a group's code at its first request, so that launching does not pay for it. */
function onFirstUse<Group extends Channels>(channels: Group, load: () => Promise<Handlers<Group>>): Handlers<Group> {
  let loaded: Promise<Handlers<Group>> | undefined
  const forward = (name: keyof Group) => async (request: never) => (await (loaded ??= load()))[name](request)
  return Object.fromEntries(Object.keys(channels).map((name) => [name, forward(name)])) as unknown as Handlers<Group>
}

export const allHandlers = (context: HandlerContext): Handlers<Contract> => ({
  ...playHandlers(context.workspace),
  ...displayHandlers(context),
  ...campaignHandlers(context),
  ...onFirstUse(logChannels, async () => (await import('./log')).logHandlers(context)),
  ...onFirstUse(exportChannels, async () => (await import('./exports')).exportHandlers(context)),
  ...onFirstUse(libraryChannels, async () => (await import('./library')).libraryHandlers(context)),
  ...onFirstUse(gameChannels, async () => (await import('./games')).gameHandlers(context)),
  ...onFirstUse(importChannels, async () => (await import('./import')).importHandlers(context)),
})
