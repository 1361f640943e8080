import { createHash } from 'node:crypto'
import type { Value, Values } from '../../../shared/fields'
import SHIPPED from './format-1-shipped.json' with { type: 'json' }

// These types are format 1's, as far as the migration reads it. They do not follow the present schema.

export interface OldCharacter {
  id: string
  name: string
  game: string | null
  values: Values
  spells: Record<string, { casts: number; locked: boolean }>
}

interface OldEffect {
  id: string
  kind: string
  owner?: string
  spell?: string
  shown: string
  detail: string
  tags: string[]
  blocks: string[]
  targets: { name: string; id?: string; less?: number }[]
  strength?: number
  data: Values
}

export interface OldState {
  characters: Record<string, OldCharacter>
  effects: Record<string, OldEffect>
  spells: Record<string, { id: string; name: string; game: string; tags: string[] }>
  tables: Record<string, { rows: { blocks?: string[] }[] }>
}

const mapValues = <T, U>(items: Record<string, T>, change: (item: T) => U) =>
  Object.fromEntries(Object.entries(items).map(([id, item]) => [id, change(item)]))

function digestOf(item: object): string {
  const inKeyOrder = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value
  return createHash('sha256').update(JSON.stringify(item, inKeyOrder)).digest('hex').slice(0, 12)
}

/** Format 1 held a copy of all shipped content. What is still as it was shipped goes, and what is missing was deleted. */
function withoutShipped<T extends object>(items: Record<string, T>, digests: Record<string, string>) {
  const own: Record<string, T | null> = { ...items }
  for (const [id, digest] of Object.entries(digests)) {
    const item = items[id]
    if (!item) own[id] = null
    else if (digestOf(item) === digest) delete own[id]
  }
  return own
}

/** The rules that these shipped spells have gained, which an edited copy or a running one gains too. */
const GAINED_TAGS = new Map([
  ['blade-winters-handshake', 'until-hurt'],
  ['mystara-invisibility', 'willing'],
  ['mystara-levitate', 'willing'],
  ['mystara-web', 'area'],
])

function upgradeTags(spellId: string | undefined, tags: string[]): string[] {
  const gained = GAINED_TAGS.get(spellId ?? '')
  return gained ? [...tags, gained] : tags
}

/** A statue was written as one who can neither cast, sleep nor study. */
const upgradeBlocks = (blocks: string[]) =>
  ['casting', 'sleep', 'study'].every((block) => blocks.includes(block)) ? ['acting', ...blocks] : blocks

/** A non-caster with Health lost Stamina first, which is now the sheet of that game's characters. */
function withBladeSheet(values: Values): Values | undefined {
  const { 'max stamina': maxStamina = values.stamina ?? 0, 'max health': maxHealth = values.health, ...rest } = values
  const within = (value: Value | undefined, min: number, max: number) =>
    typeof value === 'number' && value >= min && value <= max
  const fits = within(maxHealth, 1, 99) && within(maxStamina, 0, 99) && within(values.level ?? 1, 1, 30)
  return fits && maxHealth ? { stamina: 0, ...rest, maxStamina, maxHealth } : undefined
}

function upgradeCharacter(character: OldCharacter) {
  const { game } = character
  const spells = mapValues(character.spells, ({ casts, locked }) => {
    if (game === 'blade') return { casts, locked }
    return game === 'argosa' ? { casts } : {}
  })
  const values = game === null ? withBladeSheet(character.values) : undefined
  return { ...character, caster: game !== null, spells, ...(values && { game: 'blade', values }) }
}

function pendingData(state: OldState, { tags, data: { turn, taken, on, ...options } }: OldEffect) {
  if (!tags.includes('begun')) return { kind: 'initiative', turn }
  const marked = (name: string) => {
    const character = Object.values(state.characters).find((each) => each.name.toLowerCase() === name.toLowerCase())
    return character ? `@${character.id}` : name
  }
  return { kind: 'begun', turn, taken, options: { ...options, ...(Array.isArray(on) && { on: on.map(marked) }) } }
}

function upgradeEffect(state: OldState, old: OldEffect) {
  const { strength, data, ...effect } = old
  const { owner } = old
  const tags = upgradeTags(old.spell, old.tags)
  if (old.kind === 'pending') return { ...effect, tags: [], data: pendingData(state, old) }

  const targets = old.targets.map((target) => {
    const { less: _, ...rest } = target
    return tags.includes('blinds') && target.id !== owner ? { ...rest, condition: 'blinded' } : rest
  })
  const seenBy = (Array.isArray(data.seenBy) ? data.seenBy : []).map((name) => {
    const id = Object.values(state.characters).find((each) => each.name === name)?.id
    return id ? { id, name } : { name }
  })
  const common = {
    ...effect,
    tags,
    targets,
    detail: [old.detail, data.text].filter(Boolean).join('. '),
    blocks: tags.includes('paralysis') ? ['acting'] : upgradeBlocks(old.blocks),
    ...(seenBy.length > 0 && { seenBy }),
  }
  if (strength === undefined) return common

  const { numbers = [], duration = '', resist = 'none' } = data
  const unnamed = resist !== 'none' && targets.length === 0 ? 1 : 0
  const resisted = old.targets.flatMap(({ id, name, less }) => (less ? [{ ...(id && { id }), name, less }] : []))
  const lingers = unnamed > 0 || ['area', 'on-caster', 'blinds'].some((tag) => tags.includes(tag))
  return {
    ...common,
    ...(lingers && { lingers }),
    data: { kind: 'spell', strength, numbers, duration, resist, unnamed, resisted },
  }
}

export function upgradeState(state: OldState): object {
  const tables = mapValues(withoutShipped(state.tables, SHIPPED.tables), (table) => {
    const rows = table?.rows.map((row) => (row.blocks ? { ...row, blocks: upgradeBlocks(row.blocks) } : row))
    return table && { ...table, rows }
  })
  const spells = mapValues(withoutShipped(state.spells, SHIPPED.spells), (spell) => {
    return spell && { ...spell, tags: upgradeTags(spell.id, spell.tags) }
  })
  return {
    ...state,
    characters: mapValues(state.characters, upgradeCharacter),
    effects: mapValues(state.effects, (effect) => upgradeEffect(state, effect)),
    spells,
    tables,
  }
}
