import type { z } from 'zod'
import { campaignChannels } from './campaigns'
import type { ReplyOf } from './channel'
import { displayChannels, type AppView, type PlayersMessage } from './display'
import { exportChannels } from './exports'
import { gameChannels } from './games'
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
  ...gameChannels,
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
  /** `null` when the work is over. Work that cannot be measured has no fraction. */
  progress: { label: string; fraction?: number } | null
}

/** A reply can overtake a push, so it says which push must be seen first: the view that the request led to. */
export interface Envelope {
  json: string
  after: number
}

/** Replies and pushes cross as JSON, which is far quicker to hand to an isolated page than an object is. */
export interface Bridge {
  call<Name extends ChannelName>(name: Name, request: RequestFor<Name>): Promise<string>
  /** The listener is first given whatever was pushed while the page loaded. */
  listen(listener: (name: keyof Pushes, json: string) => void): void
  pathOf(file: File): string
}

/** The players' window can only listen. */
export interface PlayersBridge {
  listen(listener: (message: PlayersMessage) => void): void
}
