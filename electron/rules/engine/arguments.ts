import type { Args, Param, VerbInfo } from '../../../shared/commands'
import type { Values } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { fold, listOf } from '../../../shared/text'
import { parseDuration, parseSpan, spanSeconds, type Duration } from '../notation/duration'
import { nameProblem, wholeNumberProblem } from '../model/fields'
import { gameById } from '../model/game'
import { roundSeconds } from '../model/house-rules'
import { refuse, type World } from './play'
import { lookUp, type Character, type Effect, type Target } from '../model/state'

const LIST_TYPES = ['characters', 'spells', 'targets']

const isMissing = (value: Args[string] | undefined) =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0)

function problemWith(param: Param, value: Args[string]): string | undefined {
  const { label, type } = param
  if (type === 'number') return wholeNumberProblem(label, value, param.min ?? 0, param.max ?? LIMITS.number)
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

/** The params that apply once `who` is known: each game's cast options are its own. */
export function paramsFor(world: World, verb: VerbInfo, args: Args): Param[] {
  const game = typeof args.who === 'string' ? lookUp(world.state.characters, args.who)?.game : undefined
  return verb.params.filter((param) => !param.game || param.game === game)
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
        if (!param.optional) refuse(`${param.label} is missing. For example: ${verb.example}`)
        continue
      }
      const problem = problemWith(param, value)
      if (problem) refuse(problem)
      given[param.key] = value
    }
    const args = new Arguments(world, given)
    const stranger = verb.game && args.characters('who').find(({ game }) => game !== verb.game)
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

  number(key: string): number | undefined {
    const value = this.raw[key]
    return typeof value === 'number' ? value : undefined
  }

  text(key: string): string {
    const value = this.raw[key]
    return typeof value === 'string' ? value.trim() : ''
  }

  list(key: string): string[] {
    const value = this.raw[key]
    return Array.isArray(value) ? [...new Set(value)] : typeof value === 'string' ? [value] : []
  }

  values(key: string): Values {
    const value = this.raw[key]
    return typeof value === 'object' && !Array.isArray(value) ? value : {}
  }

  characters(key: string): Character[] {
    return this.list(key).map(
      (id) => lookUp(this.world.state.characters, id) ?? refuse('That character is no longer in the campaign.'),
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

  effect(key = 'effect'): Effect {
    return lookUp(this.world.state.effects, this.text(key)) ?? refuse('That effect has already ended.')
  }

  /** A name that is a character's is that character; any other is someone off the board. */
  targets(key = 'on'): Target[] {
    const characters = Object.values(this.world.state.characters)
    const targets = this.list(key).map((name): Target => {
      const character = characters.find((each) => fold(each.name) === fold(name))
      if (character?.values.away)
        refuse(`${character.name} is away, and nothing can reach them. Use: back ${character.name}`)
      return character ? { name: character.name, id: character.id } : { name: name.trim() }
    })
    return targets.filter(({ id }, index) => !id || targets.findIndex((other) => other.id === id) === index)
  }

  seconds(key: string): number | undefined {
    if (!this.has(key)) return undefined
    const span = parseSpan(this.text(key))
    if (!span.ok) refuse(span.error)
    const seconds = spanSeconds(span.value, roundSeconds(this.world))
    return seconds > LIMITS.seconds ? refuse(`“${this.text(key)}” is past the limit of ten years.`) : seconds
  }

  duration(key: string): Duration | undefined {
    if (!this.has(key)) return undefined
    const duration = parseDuration(this.text(key))
    return duration.ok ? duration.value : refuse(duration.error)
  }
}
