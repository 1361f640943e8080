import type { z } from 'zod'
import { spellSchema, tableSchema } from '../../../shared/library'
import { characterProblem } from '../party/characters'
import { valueProblem } from './fields'
import { parseFormula } from '../notation/formula'
import type { Game } from './game'
import { CAMPAIGN_RULES } from './house-rules'
import { spellContentProblem, tableContentProblem } from '../magic/library'
import { characterSchema, effectSchema, stateSchema, type Effect, type State } from './state'

const COLLECTIONS = { characters: {}, effects: {}, spells: {}, tables: {} }

export function schemaProblem(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0]
  return issue && [issue.path.join('.'), issue.message].filter(Boolean).join(': ')
}

function effectProblem({ tick, touchDamage }: Effect): string | undefined {
  return [tick?.damage, touchDamage].map((text) => parseFormula(text ?? '0')).find((result) => !result.ok)?.error
}

const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value)

/** Checks a state against the file's strict schema. Parts that it shares with a state already checked are skipped. */
export function stateProblem(games: readonly Game[], state: State, checked?: State): string | undefined {
  const world = { state, games }
  function inCollection<Key extends keyof typeof COLLECTIONS>(
    key: Key,
    schema: z.ZodType,
    contentProblem: (item: State[Key][string]) => string | undefined,
  ): string | undefined {
    if (state[key] === checked?.[key]) return undefined
    if (!isRecord(state[key])) return `${key}: expected an object`
    for (const id of Object.keys(state[key])) {
      const item = state[key][id] as State[Key][string]
      if (item === checked?.[key][id]) continue
      const problem = schemaProblem(schema, item) ?? (item.id === id ? contentProblem(item) : 'filed under another id')
      if (problem) return `${key}.${id}: ${problem}`
    }
    return undefined
  }
  const ruleProblem = () =>
    [...CAMPAIGN_RULES, ...games.flatMap((game) => game.houseRules)]
      .map((field) => valueProblem(field, state.rules[field.key] ?? field.default))
      .find(Boolean)
  return (
    schemaProblem(stateSchema, { ...state, ...COLLECTIONS }) ??
    ruleProblem() ??
    inCollection('spells', spellSchema, (spell) => spellContentProblem(world, spell)) ??
    inCollection('tables', tableSchema, (table) => tableContentProblem(world, table)) ??
    inCollection('characters', characterSchema, (character) => characterProblem(world, character)) ??
    inCollection('effects', effectSchema, effectProblem)
  )
}
