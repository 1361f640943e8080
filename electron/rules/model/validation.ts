import type { z } from 'zod'
import { defaultsOf, type Field, type Values } from '../../../shared/fields'
import { spellSchema, tableSchema, type Spell } from '../../../shared/library'
import type { World } from '../engine/play'
import { valueProblem } from './fields'
import { gameById, gameOf, type Game } from './game'
import { CAMPAIGN_RULES } from './house-rules'
import { declarationProblems, gamesIn } from './own-games'
import { fieldsOf } from './sheet'
import { characterSchema, effectSchema, lookUp, stateSchema, type Character, type Effect, type State } from './state'

const COLLECTIONS = { characters: {}, effects: {}, spells: {}, tables: {} }

export function schemaProblem(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0]
  return issue && [issue.path.join('.'), issue.message].filter(Boolean).join(': ')
}

export function valuesProblem(fields: readonly Field[], values: Values): string | undefined {
  const held = fields.filter(({ key, asked }) => !asked || key in values)
  return held.map((field) => valueProblem(field, values[field.key])).find(Boolean)
}

const noSuchGame = (id: string) => `There is no game called “${id}”.`

function memoryProblem(game: Game | undefined, memory: Values): string | undefined {
  const declared = game?.memory ?? []
  const fits = declared.every((each) => typeof memory[each.key] === typeof each.default)
  return fits && Object.keys(memory).length === declared.length ? undefined : 'A known spell’s record is malformed.'
}

function characterProblem(world: World, character: Character): string | undefined {
  const game = gameOf(world, character)
  if (character.game && !game) return noSuchGame(character.game)
  if (character.caster && !game) return 'A caster needs a game.'
  for (const [id, memory] of Object.entries(character.spells)) {
    if (lookUp(world.state.spells, id)?.game !== character.game)
      return `The spell “${id}” is not in their game’s library.`
    const problem = memoryProblem(game, memory)
    if (problem) return problem
  }
  return valuesProblem(fieldsOf(world, character), character.values)
}

export function spellValuesProblem(world: Pick<World, 'games'>, spell: Omit<Spell, 'id'>): string | undefined {
  const game = gameById(world, spell.game)
  return game ? valuesProblem(game.spellFields, spell.values) : noSuchGame(spell.game)
}

function effectProblem(world: World, { game, data }: Effect): string | undefined {
  if (data === undefined) return undefined
  const schema = gameById(world, game)?.effectData
  return schema ? schemaProblem(schema, data) : 'It holds data that no game reads.'
}

export function ownGamesProblem(games: readonly Game[], state: Pick<State, 'games'>): string | undefined {
  for (const [id, declaration] of Object.entries(state.games)) {
    const [problem] = declaration.id === id ? declarationProblems(games, declaration) : ['filed under another id']
    if (problem) return `games.${id}: ${problem}`
  }
  return undefined
}

/**
 * Checks a state's shape, skipping the parts that it shares with a state already checked. Formulas are checked as they
 * are saved and as they are rolled, so that one bad spell never keeps a campaign shut.
 */
export function stateProblem(shipped: readonly Game[], state: State, earlier?: State): string | undefined {
  const checked = state.games === earlier?.games ? earlier : undefined
  const shapeProblem =
    schemaProblem(stateSchema, { ...state, ...COLLECTIONS, ...(checked && { games: {} }) }) ??
    (checked ? undefined : ownGamesProblem(shipped, state))
  if (shapeProblem) return shapeProblem
  const games = gamesIn(shipped, state)
  const world = { state, games }

  function inCollection<Key extends keyof typeof COLLECTIONS>(
    key: Key,
    schema: z.ZodType,
    contentProblem: (item: State[Key][string]) => string | undefined,
  ): string | undefined {
    if (state[key] === checked?.[key]) return undefined
    for (const id of Object.keys(state[key])) {
      const item = state[key][id] as State[Key][string]
      if (item === checked?.[key][id]) continue
      const problem = schemaProblem(schema, item) ?? (item.id === id ? contentProblem(item) : 'filed under another id')
      if (problem) return `${key}.${id}: ${problem}`
    }
    return undefined
  }

  const houseRules = [...CAMPAIGN_RULES, ...games.flatMap((game) => game.houseRules)]
  return (
    valuesProblem(houseRules, { ...defaultsOf(houseRules), ...state.rules }) ??
    inCollection('spells', spellSchema, (spell) => spellValuesProblem(world, spell)) ??
    inCollection('tables', tableSchema, ({ game }) => (gameById(world, game) ? undefined : noSuchGame(game))) ??
    inCollection('characters', characterSchema, (character) => characterProblem(world, character)) ??
    inCollection('effects', effectSchema, (effect) => effectProblem(world, effect))
  )
}
