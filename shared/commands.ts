import type { Field, GameInfo, Option, Value, Values } from './fields'

export type ParamType =
  | 'character'
  | 'characters'
  | 'spell'
  | 'spells'
  | 'effect'
  | 'table'
  /** A character or an effect. */
  | 'subject'
  /** Anyone's name, on the board or not. */
  | 'target'
  | 'targets'
  | 'name'
  | 'text'
  | 'number'
  /** A number or dice. */
  | 'amount'
  /** A stretch of game time, fixed or in dice. */
  | 'span'
  /** A span, dice of time, the scene or until removed. */
  | 'duration'
  | 'flag'
  | 'choice'
  | 'game'
  /** Pairs of a field and its value. */
  | 'values'

export interface Param {
  key: string
  label: string
  type: ParamType
  /** The words that introduce it on the command line. Without any, it is known by its position. */
  words?: string[]
  optional?: boolean
  /** It applies only when the command's `who` follows this game. */
  game?: string
  /** Its form shows it only for a spell with this tag, or a value under this key. */
  needs?: string
  /** It helps a typed line to read well, and has no place in a form. */
  typedOnly?: boolean
  /** With a sign, it is a change to what is there. */
  signed?: boolean
  min?: number
  max?: number
  options?: Option[]
  /** A group such as `ghouls` takes in its dead and absent members too. */
  evenAbsent?: true
  /** Narrows spells to those that `who` knows or has yet to learn, and says whose fields `values` holds. */
  of?: 'known' | 'unknown' | 'caster' | 'spell' | 'campaign' | 'calendar'
}

/** A verb as data: the parser, its form, its validation and the help sheet all derive from this. */
export interface VerbInfo {
  name: string
  aliases?: string[]
  title: string
  group: string
  summary: string
  example: string
  params: Param[]
  /** Its line may end in dice. */
  rolls?: boolean
  /** The game that it belongs to. */
  game?: string
  /** Only that game's casters can be its `who`. */
  casters?: boolean
}

export type Args = Record<string, Value | Values>

export interface Command {
  verb: string
  args: Args
}

/** A button: it sends its command, or opens the verb's form filled in from it. */
export interface Action {
  label: string
  command: Command
  form?: boolean
  /** What the form and its button are called, where this is only one use of the verb. */
  title?: string
}

export interface CatalogueGame extends GameInfo {
  /** Examples of what each of a spell's formulas may say in this game. */
  formulaHints: Record<'range' | 'duration' | 'damage' | 'numbers', string>
  /** What a table row's timer can prevent. */
  blocks: Option[]
  countsSuccesses: boolean
}

export interface Catalogue {
  /** Those of the games shown. */
  verbs: VerbInfo[]
  games: CatalogueGame[]
  /** The ids of the games in play, the campaign's first, or of all while there is none. */
  shown: string[]
  /** What a save can do against a spell or a row. The first is no save at all. */
  saves: Option[]
}

/** How a form puts one param, where that differs from the command line. */
export interface InputWording {
  label?: string
  hint?: string
  placeholder?: string
  /** What choosing nothing is called. */
  none?: string
  /** The form cannot do without it, or the input that it `clears`, and says this. */
  missing?: string
  /** What it holds as the form opens. */
  start?: string
  /** Usual answers, one click each. */
  presets?: string[]
  /** It is rarely needed, and waits under “More”. */
  tucked?: boolean
  /** The order of ticking matters. */
  ordered?: boolean
  /** The key of an input that it takes the place of. */
  clears?: string
  /** It is shown only while the input of this key is, or is not, filled in. */
  onlyWith?: string
  onlyWithout?: string
  /** Whom it offers, if not those who are present. `affected` is those under the chosen effect. */
  among?: 'everyone' | 'friends' | 'away' | 'gone' | 'affected'
}

export interface FormWording {
  intro?: string
  button?: string
  /** The keys of the inputs that come first. */
  order?: string[]
  inputs?: Record<string, InputWording>
  fields?: Record<string, Pick<Field, 'label' | 'hint'>>
}

export type FormInput = Param & InputWording

export interface Choice extends Option {
  hint?: string
  group?: string
  /** What a spell does. */
  text?: string
}

/** What a verb's form needs from the campaign, for the arguments chosen so far. */
export interface FormView {
  verb: VerbInfo
  /** Those arguments, and any that are obvious. */
  args: Args
  intro: string
  button: string
  /** The params that apply just now. */
  inputs: FormInput[]
  options: Record<string, Choice[]>
  fields: Field[]
  /** Numbers of the GM’s own naming may be added. */
  takesExtras: boolean
  /** What the fields hold until they are changed. */
  values: Values
  preview: Preview | null
}

export interface Preview {
  text: string
  details: string[]
  /** Enter would be refused, and `text` says why. */
  refused?: boolean
}

export interface Completion {
  label: string
  hint: string
  /** The whole line once this is accepted. */
  line: string
}

export interface Assistance {
  completions: Completion[]
  preview: Preview | null
}

export const action = (label: string, verb: string, args: Args = {}): Action => ({ label, command: { verb, args } })

export const formAction = (label: string, verb: string, args: Args = {}): Action => ({
  ...action(label, verb, args),
  form: true,
})

/** A form that is called what its menu item is: foes are added by the verb that adds anyone. */
export const titledFormAction = (title: string, verb: string, args: Args = {}): Action => ({
  ...formAction(`${title}…`, verb, args),
  title,
})
