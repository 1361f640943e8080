import type { Action } from './commands'
import type { Option } from './fields'
import type { Entry, EntryKind, LogEvent, Tone } from './log'
import type { OfferView, Question } from './questions'

export interface Meter {
  /** The key that `set` knows it by. */
  key: string
  label: string
  value: number
  max: number
  /** Words beside the number, such as a wound level. */
  note?: string
  /** More of it is worse, from this value up. */
  rising?: { from: number }
}

export interface Badge {
  text: string
  tone: 'plain' | 'warning' | 'danger'
}

/** What a row says of its cast. Each is empty where it does not apply, or where the card says it once for all. */
export interface SpellCells {
  /** What sets the number to roll, where that is another number: `difficulty 3`. */
  cause: string
  dice: string
  /** The number to roll: `8 or less`. */
  needs: string
  chance: string
  left: string
  /** The likeliest thing to go badly wrong, and its chance. */
  risk: string
}

export interface SpellRow {
  id: string
  name: string
  /** What the big number is, such as `difficulty`. Empty, as the chance is, for a cast with no check. */
  measure: string
  difficulty: number
  base: number
  /** Remaining casts in brief: `2 left`, `free`. */
  remaining: string
  /** In a word, which of several limits sets it. */
  limit: string
  remainingHint: string
  /** Why it cannot be cast now. */
  refusal: string | null
  /** That it cannot, in a word or two that the players may read. */
  barred: string | null
  chance: string
  cells: SpellCells
  /** Its range, duration, damage and save, in brief. */
  facts: string[]
  /** The start of what it does. */
  text: string
  /** The sum behind the difficulty and every outcome's chance, in two lines. */
  hint: string
  /** Raised or spent. */
  worn: boolean
}

export interface TimerView {
  id: string
  name: string
  kind: 'spell' | 'mishap' | 'timer' | 'study'
  who: string
  /** `1 h 20 min`, `scene` or `until ended`. */
  left: string
  /** The share of its time that remains, from 1 to 0. */
  fraction: number | null
  detail: string
  /** A repeating deadline, in words. */
  deadline: string | null
  urgent: boolean
  /** The players' screen shows less than this: nothing, or no time. */
  hidden: boolean
  actions: Action[]
}

/** An item of a menu, under its group's heading. */
export type GroupedAction = Action & { group: string }

export interface Card {
  id: string
  name: string
  hue: number | null
  /** The game and the numbers that matter most. */
  summary: string
  caster: boolean
  npc: boolean
  hidden: boolean
  down: boolean
  badges: Badge[]
  meters: Meter[]
  /** The timers on them, each with their own time left and their own way out. */
  timers: TimerView[]
  spells: SpellRow[]
  /** What is the same for every spell that they can cast. */
  everySpell: SpellCells
  /** Buttons on the card's face. */
  prompts: Action[]
  menu: GroupedAction[]
}

/** A place in the order: a side, a character, or a begun cast. */
export interface TurnView {
  id: string
  /** Its number, such as an initiative, where the game has them. `–` until it is given. */
  lead: string
  text: string
  current: boolean
  passed: boolean
  /** The ids of the characters who act on it. */
  actors: string[]
  actions: Action[]
}

export interface FightView {
  round: number
  turns: TurnView[]
  /** Its buttons, of which the first is what the GM most likely wants now. */
  actions: Action[]
}

export interface DiceView {
  label: string
  sides: number
  faces: number[]
  /** Faces below this do not count. */
  hitsFrom: number
  result: string
}

export interface EntryLine {
  type: LogEvent['type']
  /** Set where it differs from the entry's time. */
  time?: string
  text: string
}

/** An entry in words. */
export interface EntryView {
  n: number
  session: number
  time: string
  round?: number
  kind: EntryKind
  who?: string
  title: string
  outcome?: Entry['outcome']
  dice: DiceView[]
  lines: EntryLine[]
  override: boolean
  secret: boolean
  undone: boolean
  struck: boolean
}

/** What one entry of a command did. */
export interface ResultPart extends Pick<EntryView, 'title' | 'outcome'> {
  /** What the spell does, where one has worked. */
  spellText: string
  told: string[]
  befell: { name: string; text: string }[]
}

/** All that a command did, most important first. */
export interface ResultView {
  kind: EntryKind
  who?: string
  /** The title of its main entry. */
  title: string
  tone?: Tone
  /** Deaths, mishaps, criticals and falls. Without any, the first part is the headline. */
  headlines: { name: string; text: string }[]
  /** A mishap, or one of the party falling: the table should look up. */
  grave: boolean
  dice: DiceView[]
  parts: ResultPart[]
  bookkeeping: string[]
}

export interface Odds {
  label: string
  chance: number
  tone: Tone
}

export interface SpellDetail {
  name: string
  caster: string
  hue: number
  origin: string
  text: string
  facts: { label: string; value: string }[]
  sum: { label: string; total: number; terms: { label: string; value: number; rule: string }[] }
  roll: string
  refusal: string | null
  odds: Odds[]
  /** This cast and the next few, if each one works. */
  outlook: { label: string; success: number; danger: number; note: string }[]
  dangerLabel: string
  /** Each mishap's chance if one happens now, and how many casts away it is when out of reach. */
  mishaps: { name: string; chance: number; castsAway: number }[]
  actions: Action[]
}

/** What the rules make of a state. */
export interface TableView {
  clock: string
  session: { number: number; title: string; open: boolean } | null
  autoDice: boolean
  cards: Card[]
  away: Action[]
  timers: TimerView[]
  fight: FightView | null
  /** Outside a fight, whatever has been given a place in the order. */
  underWay: TurnView[]
  /** What the games offer the whole party, and their ways to rest. */
  menu: Action[]
  rests: Action[]
}

export type QuestionView = Question & {
  id: string
  title: string
  canStepBack: boolean
  soFar: string[]
  /** Numbered foes among its options, who can be answered for together. */
  bands: { name: string; ids: string[] }[]
}

/** Something that stands between the GM and a saved campaign, with the ways forward. */
export interface Trouble {
  message: string
  remedies: ('reload' | 'moveToCopy' | 'restoreNewer' | 'keepOlder')[]
}

export interface BoardView extends TableView {
  name: string
  path: string
  /** The latest entries, by number, so that a new one leaves the others as they were. */
  recent: Record<number, EntryView>
  /** What the last command did, to be read out. */
  result: ResultView | null
  /** Says so, when the last thing done was an undo or a redo. */
  stepped: string | null
  /** What ran out as the last command moved the clock. */
  ended: string[]
  /** Second thoughts that the last roll still allows. */
  offers: OfferView[]
  question: QuestionView | null
  parked: Option[]
  /** The titles of the steps that undo and redo would take. */
  undo: string | null
  redo: string | null
  trouble: Trouble | null
  /** Goes up with every saved change. */
  revision: number
}

/** All that the players' window is ever sent. */
export interface PlayersView {
  clock: string
  fight: { round: number; turns: Pick<TurnView, 'lead' | 'text' | 'current' | 'passed'>[] } | null
  cards: {
    name: string
    hue: number | null
    npc: boolean
    down: boolean
    /** It is their turn. */
    acting?: boolean
    badges: Badge[]
    meters: Meter[]
    timers: { name: string; left: string | null }[]
    spells: Pick<
      SpellRow,
      'name' | 'measure' | 'difficulty' | 'base' | 'remaining' | 'chance' | 'worn' | 'barred' | 'cells'
    >[]
    everySpell: SpellCells
  }[]
  timers: { name: string; left: string | null; whose: string | null }[]
  /** The last roll or fall that they know of. It stops being `grave` once the turn or the clock moves on. */
  lastRoll: ResultView | null
  /** The story so far, shown from a session's start until its first roll. */
  previously: string[] | null
}
