import type { Args, Command, Param, VerbInfo } from '../../../shared/commands'
import type { Values } from '../../../shared/fields'
import type { Spell, Table } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { fold, listOf } from '../../../shared/text'
import { afterChange, isChange, nameProblem, wholeNumberProblem } from '../model/fields'
import { gameById } from '../model/game'
import { asTarget, characterOf, everyone, gamesInPlay } from '../model/sheet'
import { lookUp, type Character, type Effect, type Target } from '../model/state'
import { parseDuration, parseSpan, type Duration, type TimePart } from '../notation/duration'
import { exampleOf } from './examples'
import { orRefuse, refuse, type World } from './play'

const LIST_TYPES = ['characters', 'spells', 'targets']

/** A target that is a character travels as their id behind this mark, so that it follows a rename. */
const CHARACTER_MARK = '@'

const isMissing = (value: Args[string]) => value === '' || (Array.isArray(value) && value.length === 0)

const listIn = (value: Args[string] | undefined): string[] => {
  if (typeof value === 'string') return [value]
  return Array.isArray(value) ? [...new Set(value)] : []
}

function problemWith(param: Param, value: Args[string]): string | undefined {
  const { label, type } = param
  if (type === 'number' && param.signed && isChange(value)) return undefined
  if (type === 'number') return wholeNumberProblem(label, value, param.min ?? 0, param.max ?? LIMITS.number)
  if (type === 'amount' && typeof value === 'number') return wholeNumberProblem(label, value, 1, LIMITS.number)
  if (type === 'flag') return typeof value === 'boolean' ? undefined : `${label} must be yes or no.`
  if (type === 'values')
    return typeof value === 'object' && !Array.isArray(value) ? undefined : `${label} is malformed.`
  if (LIST_TYPES.includes(type))
    return Array.isArray(value) ? value.map(nameProblem).find(Boolean) : `${label} must be a list.`
  if (typeof value !== 'string') return `${label} must be text.`
  if (type === 'name' || type === 'target') return nameProblem(value)
  const ids = param.options?.map(({ id }) => id)
  return ids && !ids.includes(value) ? `${label} must be ${listOf(ids, 'or')}.` : undefined
}

const gamesOfWho = (world: World, args: Args) => listIn(args.who).map((id) => characterOf(world, id)?.game)

/** The params that apply once `who` is known: each game's options are its own. */
export function paramsFor(world: World, verb: VerbInfo, args: Args): Param[] {
  const games = gamesOfWho(world, args)
  return verb.params.filter((param) => !param.game || games.includes(param.game))
}

/** Two games may have a verb of one name. Of those that take the arguments, the character's game decides, or the campaign's. */
export function dispatch<T extends VerbInfo>(
  world: World,
  verbs: readonly T[],
  { verb, args }: Command,
): T | undefined {
  const namesakes = verbs.filter(({ name }) => name === verb)
  if (namesakes.length < 2) return namesakes[0]
  const games = [...gamesOfWho(world, args), ...gamesInPlay(world).map(({ id }) => id)]
  const fitting = namesakes.filter(({ params }) =>
    Object.keys(args).every((given) => params.some(({ key }) => key === given)),
  )
  return games.flatMap((id) => fitting.filter(({ game }) => game === id))[0] ?? namesakes[0]
}

/** The command with each target that is a character's name turned into their id. */
export function withTargetIds(world: World, verb: VerbInfo | undefined, command: Command): Command {
  const marked = (name: string) => {
    const character = everyone(world).find((each) => fold(each.name) === fold(name))
    return character ? CHARACTER_MARK + character.id : name
  }
  const args = { ...command.args }
  for (const { key, type } of verb?.params ?? []) {
    const value = args[key]
    if (type === 'targets' && Array.isArray(value)) args[key] = value.map(marked)
    if (type === 'target' && typeof value === 'string') args[key] = marked(value)
  }
  return { ...command, args }
}

/** The gate from a command's unchecked arguments to the campaign's own objects. */
export class Arguments {
  constructor(
    private readonly world: World,
    readonly raw: Args = {},
  ) {}

  static checked(world: World, verb: VerbInfo, raw: Args): Arguments {
    const given: Args = {}
    for (const param of paramsFor(world, verb, raw)) {
      const value = raw[param.key]
      if (value === undefined || isMissing(value)) {
        if (!param.optional) refuse(`${param.label} is missing.`, { line: exampleOf(world, verb, raw) })
        continue
      }
      const problem = problemWith(param, value)
      if (problem) refuse(problem)
      given[param.key] = value
    }
    const args = new Arguments(world, given)
    const stranger = verb.casters && args.characters('who').find(({ game, caster }) => !caster || game !== verb.game)
    if (stranger)
      refuse(`“${verb.name}” is for ${gameById(world, verb.game)?.name} casters, and ${stranger.name} is not one.`)
    return args
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined
  }

  flag(key: string): boolean {
    return this.raw[key] === true
  }

  /** `from` is what a signed number changes. */
  number(key: string, from?: number): number | undefined {
    const value = afterChange(this.raw[key], from)
    return typeof value === 'number' ? value : undefined
  }

  text(key: string): string {
    const value = this.raw[key]
    return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
  }

  list(key: string): string[] {
    return listIn(this.raw[key])
  }

  values(key: string): Values {
    const value = this.raw[key]
    return typeof value === 'object' && !Array.isArray(value) ? value : {}
  }

  characters(key = 'who'): Character[] {
    return this.list(key).map(
      (id) => characterOf(this.world, id) ?? refuse('That character is no longer in the campaign.'),
    )
  }

  character(key = 'who'): Character {
    return this.characters(key)[0] ?? refuse('Name a character.')
  }

  spells(key: string): Spell[] {
    return this.list(key).map(
      (id) => lookUp(this.world.state.spells, id) ?? refuse('That spell is no longer in the library.'),
    )
  }

  spell(key = 'spell'): Spell {
    return this.spells(key)[0] ?? refuse('Name a spell.')
  }

  /** A name that several running effects share stands for them all. */
  effects(key = 'effect'): Effect[] {
    const effects = this.text(key)
      .split(',')
      .flatMap((id) => lookUp(this.world.state.effects, id) ?? [])
    return effects.length > 0 ? effects : refuse('That effect has already ended.')
  }

  effect(key = 'effect'): Effect {
    const effects = this.effects(key)
    const [only, other] = effects
    const numbered = effects.map(({ name }, index) => `${name} #${index + 1}`)
    return only && !other ? only : refuse(`“${only?.name}” could be ${listOf(numbered, 'or')}. Type which.`)
  }

  table(key = 'table'): Table {
    return lookUp(this.world.state.tables, this.text(key)) ?? refuse('That table is no longer in the library.')
  }

  /** Characters, and others by name. A character who has since left the campaign is passed over. */
  targets(key = 'on'): Target[] {
    return this.list(key).flatMap((name): Target[] => {
      if (!/^@c\d+$/.test(name)) return [{ name: name.trim() }]
      const character = characterOf(this.world, name.slice(CHARACTER_MARK.length))
      if (character?.values.away)
        refuse(`${character.name} is away, and nothing can reach them. Use: back ${character.name}`)
      return character ? [asTarget(character)] : []
    })
  }

  withTargets(targets: Target[]): Arguments {
    return new Arguments(this.world, {
      ...this.raw,
      on: targets.map(({ id, name }) => (id ? CHARACTER_MARK + id : name)),
    })
  }

  span(key: string): TimePart[] | undefined {
    return this.has(key) ? orRefuse(parseSpan(this.text(key))) : undefined
  }

  duration(key: string): Duration | undefined {
    return this.has(key) ? orRefuse(parseDuration(this.text(key))) : undefined
  }
}
