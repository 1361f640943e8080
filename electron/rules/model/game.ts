import type { z } from 'zod'
import type { Action, Args, FormWording, Param, VerbInfo } from '../../../shared/commands'
import type { Declaration } from '../../../shared/declaration'
import type { Field, GameInfo, Option, Value } from '../../../shared/fields'
import type { Spell, Table } from '../../../shared/library'
import type { Badge, Odds, SpellDetail } from '../../../shared/views'
import type { Arguments } from '../engine/arguments'
import type { Phrase, Subject } from '../engine/phrase'
import type { Play, Procedure, Step, World } from '../engine/play'
import type { FormulaWords } from '../notation/parse-formula'
import type { Character, Effect } from './state'

/** A game's own types for its characters and spells. */
export interface GameTypes {
  character: Character
  spell: Spell
}

/** A spell with a game's own values, so that a mistyped key does not compile. */
export type SpellWith<Own> = Omit<Spell, 'values'> & { values: Own }

export type KeyOf<Of extends Character> = keyof Of['values'] & string

export interface Verb extends VerbInfo {
  run(play: Play, args: Arguments): Step
}

export interface Cast<T extends GameTypes = GameTypes> {
  caster: T['character']
  spell: T['spell']
  options: Arguments
}

/** The roll that a cast must make. */
export interface Check {
  sum: SpellDetail['sum']
  /** The number that the row shows, and what it is for a fresh caster. */
  difficulty: number
  base: number
  /** How many dice are rolled, and the number that they are held against. */
  dice: number
  target: number
  /** The roll in words: `2d6, needs 8 or less`. */
  roll: string
  /** The roll as a row says it: `2d6`, `8 or less`, and what sets that number if it is not the difficulty itself. */
  brief?: { dice: string; needs: string; cause?: string }
  success: number
  odds: Odds[]
}

/** The one judgement of a cast that the board, the preview and the cast itself all use. */
export interface Assessment {
  /** Why the game's own rules do not allow it. */
  refusal?: string
  /** A cast may have none, and then shows no odds. */
  check?: Check
  remaining: string
  /** In a word, which of several limits sets `remaining`. */
  limit?: string
  /** `remaining` as a card says it, once, when it is the same for every spell. */
  remainingOfAll?: string
  /** `remaining` is itself why it cannot be cast. */
  spent?: boolean
  remainingHint: string
  worn: boolean
}

export type Checked = Assessment & { check: Check }

/** A resource. It refills at `scene`, `day`, `night` and `unbroken sleep`, or at a reset that its game's verbs call. */
export interface Pool<Of extends Character = Character> {
  key: KeyOf<Of>
  /** A new character starts at it, unless the pool `rises`. */
  ceiling(character: Of): number
  /** The field that holds the ceiling, where the GM sets it. */
  ceilingKey?: KeyOf<Of>
  refills?: Record<string, 'whole' | number>
  /** More of it is worse, so it starts at, and refills to, its lowest. */
  rises?: true
  /** Damage falls on it, so the players see it even on a foe. */
  vital?: true
  /** Whether this character has it at all, under these house rules. */
  applies?(world: World, character: Of): boolean
  note?(character: Of): string | undefined
}

/** One thing that a caster remembers about each spell, until a reset. */
export interface Memory<OfSpell extends Spell = Spell> {
  key: string
  default: number | boolean
  resetBy: string
  /** How the log tells of it. A number is told as counted from `base`. */
  label(spell: OfSpell): string
  base?(spell: OfSpell): number
  /** What the log says of its new value, in place of the label and both values. */
  words?(spell: OfSpell, value: Value): string
}

/** What a stretch of sleep will reach. */
export interface Rest {
  unbroken: boolean
  night: boolean
  /** Why it will not be a night, in words that follow what stays as it is. */
  shortfall: string
  newDay: boolean
}

/** `kind` is the key of one of the game's `harmKinds`. */
export type Harm = { amount: number; kind?: string }

/** A place in a fight's order. */
export interface Place {
  id: string
  /** Higher goes earlier. `null` until it has been given one. */
  rank: number | null
  text: Phrase
  actors: string[]
  actions: Action[]
  /** What must be settled before the turn passes from it. */
  leave?(play: Play): Step
}

/** What a victim is saving against. */
export interface Threat {
  name: Subject
  spell?: Spell
}

/** The moments at which a game has its say. Each may ask questions. */
export interface Hooks<T extends GameTypes> {
  /** The GM has added the character or set these values by hand. */
  afterSet?(play: Play, character: T['character'], keys: KeyOf<T['character']>[]): Step
  /** Any character, of any game, has died, vanished or been put out of action. */
  afterFall?(play: Play, character: Character): Step
  afterLevel?(play: Play, character: T['character']): Step
  beforeTimeMoves?(play: Play): Step
  /** Says whether the victim saves. Without it, the GM does. */
  save?(play: Play, victim: Character, threat: Threat): Procedure<boolean>
  /** For a game in which everyone has their own place in the order. In any other, the sides take turns. */
  order?: {
    places(world: World): Place[]
    /** Gives a place to everyone at once. */
    ask(play: Play): Step
    action: Action
  }
  /** A study's time is up. It says whether the spell is learnt, and changes nothing before its first question. */
  finishStudy?(play: Play, student: T['character'], spell: T['spell']): Procedure<boolean>
}

/** What a game shows of itself beyond its pools and its assessments. */
export interface Showing<T extends GameTypes> {
  card(world: World, character: T['character']): { summary: string; badges?: Badge[]; menu?: Action[] }
  outlook?(world: World, cast: Cast<T>): Pick<SpellDetail, 'outlook' | 'dangerLabel' | 'mishaps'>
  /** What that sleep will and will not bring back. */
  restOutlook?(world: World, character: T['character'], rest: Rest): string[]
  spellActions?(cast: Cast<T>): Action[]
  effectActions?(world: World, effect: Effect): Action[]

  partyMenu?: Action[]
  restMenu?: Action[]
}

export interface Game<T extends GameTypes = GameTypes> extends GameInfo, Hooks<T>, Showing<T> {
  /** Seconds in a round, for a campaign whose first caster follows this game. */
  round: number
  /** The field that levelling up raises, and that formulas call `level`. */
  levelField: KeyOf<T['character']>
  pools: Pool<T['character']>[]
  memory: Memory<T['spell']>[]
  /** What it keeps on the effects that it makes. */
  effectData?: z.ZodType
  houseRules: Field[]
  spells: Spell[]
  tables: Table[]
  castOptions: Param[]
  verbs: Verb[]
  /** What its verbs' forms say, by verb, where that differs from the command line. */
  forms?: Record<string, FormWording>
  /** Flags that `hurt` and `heal` take for its characters. */
  harmKinds?: Param[]
  /** What its effects can prevent, beyond what any can. */
  blocks?: Option[]
  /** Its word for someone whom a table's row has taken out of the world. */
  lostWord?: string
  /** For its formulas: numbers worked out from a character's, and words for those that a cast itself supplies. */
  derived?: Record<string, { from: KeyOf<T['character']>; value(score: number): number }>
  castWords?: FormulaWords
  /** Its rolls can be typed as a number of successes. */
  countsSuccesses?: true
  /** For a game made from a declaration: that, and the interpreter that made it, which makes a campaign's own too. */
  declared?: { declaration: Declaration; interpreter: Interpreter }
  /** The second thoughts that its rolls can allow, by their ids. */
  offers?: string[]

  assess(world: World, cast: Cast<T>): Assessment
  cast(play: Play, cast: Cast<T>, assessment: Assessment): Procedure
  damage(play: Play, character: T['character'], harm: Harm): Step
  heal(play: Play, character: T['character'], harm: Harm): Step
  /** The word for a character whom wounds have put out of action. */
  downed?(character: T['character']): string | undefined
  /** Why a reset does not refresh what the caster remembers, in words that follow what stays as it is. */
  withholds?(world: World, caster: T['character']): string | undefined
  /** The cast that this one really is, where the game already has it under way. */
  resume?(world: World, cast: Cast<T>): Cast<T>
  /** Other names for a spell, each standing for some of the cast's options. */
  aliasesOf?(spell: T['spell']): { name: string; args: Args }[]
  cannotLearn?(caster: T['character'], spell: T['spell']): string | undefined
  studySeconds?(spell: T['spell']): number
}

export interface Interpreter {
  /** Whatever in a declaration cannot work. */
  problems(declaration: Declaration): string[]
  gameFrom(declaration: Declaration): Game
}

/** The core hands a game only its own characters and spells, which validation has held to the game's fields. */
export const defineGame = <T extends GameTypes>(game: Game<T>): Game => game as unknown as Game

export const gameById = (world: Pick<World, 'games'>, id: string | null | undefined): Game | undefined =>
  world.games.find((game) => game.id === id)

export const gameOf = (world: World, character: Character): Game | undefined => gameById(world, character.game)
