import type { Action, Args, Param, VerbInfo } from '../../../shared/commands'
import type { Field, GameInfo } from '../../../shared/fields'
import type { Spell, Table } from '../../../shared/library'
import type { Card, Odds, Panel, SpellDetail } from '../../../shared/views'
import type { Arguments } from '../engine/arguments'
import type { Play, Procedure, World } from '../engine/play'
import type { Character, Effect } from './state'

export interface Verb extends VerbInfo {
  run(play: Play, args: Arguments): Procedure | void
}

export interface Cast {
  caster: Character
  spell: Spell
  options: Arguments
}

/** The one judgement of a cast that the board, the preview and the cast itself all use. */
export interface Assessment {
  /** Why the game's own rules do not allow it. */
  refusal?: string
  sum: SpellDetail['sum']
  /** The number rolled against, and what it is for a fresh caster. */
  difficulty: number
  base: number
  /** The roll in words: `2d6, needs 8 or less`. */
  roll: string
  success: number
  odds: Odds[]
  remaining: string
  /** In a word, which of several limits sets `remaining`. */
  limit?: string
  remainingHint: string
  worn: boolean
}

/** What a stretch of sleep will reach. */
export interface Rest {
  unbroken: boolean
  night: boolean
  /** Why it will not be a night, in words that follow what stays as it is. */
  shortfall: string
  newDay: boolean
}

export type Harm = { amount: number; aggravated?: boolean }

export interface Game extends GameInfo {
  /** Seconds in a round, for a campaign whose first caster follows this game. */
  round: number
  /** The caster field that levelling up raises. */
  levelField: string
  houseRules: Field[]
  spells: Spell[]
  tables: Table[]
  castOptions: Param[]
  verbs: Verb[]

  /** The ceiling of each resource, by its field's key. A new caster starts with them full. */
  ceilings(caster: Character): Record<string, number>
  assess(world: World, cast: Cast): Assessment
  cast(play: Play, cast: Cast, assessment: Assessment): Procedure
  damage(play: Play, caster: Character, harm: Harm): void
  heal(play: Play, caster: Character, harm: Harm): void
  card(
    world: World,
    caster: Character,
  ): Pick<Card, 'summary' | 'meters'> & Partial<Pick<Card, 'badges' | 'prompts' | 'menu'>>

  /** The cast that this one really is, where the game already has it under way. */
  resume?(world: World, cast: Cast): Cast
  /** The word for a caster whom wounds have put out of action. */
  downed?(caster: Character): string | undefined
  outlook?(world: World, cast: Cast): Pick<SpellDetail, 'outlook' | 'dangerLabel' | 'mishaps'>
  /** Other names for a spell, each standing for some of the cast's options. */
  aliasesOf?(spell: Spell): { name: string; args: Args }[]
  spellActions?(cast: Cast): Action[]
  effectActions?(world: World, effect: Effect): Action[]
  panel?(world: World): Panel | undefined
  partyMenu?: Action[]

  cannotLearn?(caster: Character, spell: Spell): string | undefined
  study?: {
    seconds(spell: Spell): number
    /** Whether the spell is learnt. It changes nothing before its first question. */
    finish?(play: Play, student: Character, spell: Spell): Procedure<boolean>
  }

  /** The GM has added the caster or set these values by hand. */
  afterSet?(play: Play, caster: Character, keys: string[]): void
  /** Any character, of any game, has died, vanished or been put out of action. */
  afterFall?(play: Play, character: Character): void
  beforeTimeMoves?(play: Play): Procedure
  onNewDay?(play: Play, caster: Character): void
  onUnbrokenSleep?(play: Play, caster: Character): void
  onNight?(play: Play, caster: Character): void
  /** What that sleep will and will not bring back. */
  restOutlook?(world: World, caster: Character, rest: Rest): string[]
}

export const gameById = (world: Pick<World, 'games'>, id: string | null | undefined): Game | undefined =>
  world.games.find((game) => game.id === id)

export const gameOf = (world: World, character: Character): Game | undefined => gameById(world, character.game)
