import type { z } from 'zod'
import { campaignChannels } from './campaigns'
import type { ReplyOf } from './channel'
import { displayChannels, type AppView, type PlayersMessage } from './display'
import { exportChannels } from './exports'
import { importChannels } from './import'
import { libraryChannels } from './library'
import { logChannels } from './log'
import { playChannels, type Intent } from './play'

/** Every request that the GM's window can make. Both sides derive their types from this. */
export const contract = {
  ...playChannels,
  ...displayChannels,
  ...campaignChannels,
  ...logChannels,
  ...exportChannels,
  ...libraryChannels,
  ...importChannels,
}

export type Contract = typeof contract
export type ChannelName = keyof Contract
export type RequestFor<Name extends ChannelName> = z.input<Contract[Name]['request']>
export type ReplyFor<Name extends ChannelName> = ReplyOf<Contract[Name]>

/** What the main process sends the GM's window unasked. */
export interface Pushes {
  view: AppView
  intent: Intent
  /** `null` when the work is over. */
  progress: { label: string; fraction: number } | null
}

export interface Bridge {
  call<Name extends ChannelName>(name: Name, request: RequestFor<Name>): Promise<ReplyFor<Name>>
  on<Name extends keyof Pushes>(name: Name, listener: (message: Pushes[Name]) => void): () => void
  /** Asked for as the window starts to load, so that it is there by the first render. */
  firstView: Promise<AppView>
  pathOf(file: File): string
}

/** The players' window can only listen. */
export interface PlayersBridge {
  listen(listener: (message: PlayersMessage) => void): void
}
