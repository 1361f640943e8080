import { z } from 'zod'
import { defaultsOf, type Field, type Values } from '../../../shared/fields'
import { spellSchema, tableSchema, type Spell, type Table } from '../../../shared/library'
import { fail, ok, type Result } from '../../../shared/result'
import { idSchema } from '../../../shared/schemas'
import { fold } from '../../../shared/text'
import { sameValue } from './fields'
import { gameById, type Game } from './game'
import { gamesIn } from './own-games'
import { sheetFields } from './sheet'
import { stateSchema, type Character, type State } from './state'
import { ownGamesProblem, schemaProblem, stateProblem } from './validation'

type Shelf<T> = Record<string, T>

/** A campaign's own spells or tables and its edits to shipped ones. `null` stands for a shipped one that is deleted. */
type SavedShelf<T> = Record<string, T | null>

export type SavedState = Omit<State, 'spells' | 'tables'> & { spells: SavedShelf<Spell>; tables: SavedShelf<Table> }

const byId = <T extends { id: string }>(items: T[]): Shelf<T> =>
  Object.fromEntries(items.map((item) => [item.id, item]))

export const shippedLibrary = (games: readonly Game[]): Pick<State, 'spells' | 'tables'> => ({
  spells: byId(games.flatMap((game) => game.spells)),
  tables: byId(games.flatMap((game) => game.tables)),
})

/** Within one game, a name is one spell or one table. */
export const identityOf = ({ game, name }: { game: string; name: string }): string => `${game} ${fold(name)}`

const savedShelves = new WeakMap<object, object>()

function differences<T>(shelf: Shelf<T>, shipped: () => Shelf<T>): SavedShelf<T> {
  const known = savedShelves.get(shelf)
  if (known) return known as SavedShelf<T>
  const saved: SavedShelf<T> = { ...shelf }
  for (const [id, item] of Object.entries(shipped())) {
    if (shelf[id] === item || sameValue(shelf[id], item)) delete saved[id]
    else saved[id] ??= null
  }
  savedShelves.set(shelf, saved)
  return saved
}

/** A state as the file holds it. While the library is unchanged, `spells` and `tables` stay the same objects. */
export const toSaved = (games: readonly Game[], state: State): SavedState => ({
  ...state,
  spells: differences(state.spells, () => shippedLibrary(games).spells),
  tables: differences(state.tables, () => shippedLibrary(games).tables),
})

/** Shipped content gives way to anything of the GM's that has its name. */
function withShipped<T extends Spell | Table>(saved: SavedShelf<T>, shipped: Shelf<T>): Shelf<T> {
  const own = Object.entries(saved).filter((pair): pair is [string, T] => pair[1] !== null)
  const taken = new Set(own.map(([, item]) => identityOf(item)))
  const kept = Object.entries(shipped).filter(([id, item]) => !(id in saved) && !taken.has(identityOf(item)))
  return Object.fromEntries([...kept, ...own])
}

function filled<T extends { values: Values }>(item: T, fields: readonly Field[]): T {
  const isWhole = fields.every(({ key, asked }) => asked || key in item.values)
  return isWhole ? item : { ...item, values: { ...defaultsOf(fields), ...item.values } }
}

function mapShelf<T>(shelf: Shelf<T>, change: (item: T) => T): Shelf<T> {
  const changed = Object.entries(shelf).map(([id, item]) => [id, change(item)] as const)
  return changed.every(([id, item]) => item === shelf[id]) ? shelf : Object.fromEntries(changed)
}

export const freshMemory = (game: Game | undefined): Values =>
  Object.fromEntries(game?.memory.map((memory) => [memory.key, memory.default]) ?? [])

/** Gives its default to any field that a game has gained since the state, or an undo step's part of it, was saved. */
export function withDefaults(shipped: readonly Game[], state: State): State {
  const games = gamesIn(shipped, state)
  function fillCharacter(character: Character): Character {
    const game = gameById({ games }, character.game)
    const isWhole = (memory: Values) => game?.memory.every(({ key }) => key in memory) ?? true
    const spells = mapShelf(character.spells, (memory) =>
      isWhole(memory) ? memory : { ...freshMemory(game), ...memory },
    )
    return filled(
      spells === character.spells ? character : { ...character, spells },
      sheetFields(game, character.caster),
    )
  }
  return {
    ...state,
    characters: mapShelf(state.characters, fillCharacter),
    spells: mapShelf(state.spells, (spell) => filled(spell, gameById({ games }, spell.game)?.spellFields ?? [])),
  }
}

const savedSchema = stateSchema.extend({
  spells: z.record(idSchema, spellSchema.nullable()),
  tables: z.record(idSchema, tableSchema.nullable()),
})

/** Checks a file's state in full. The failure names the place and the fault. */
export function fromSaved(games: readonly Game[], saved: unknown): Result<State> {
  const parsed = savedSchema.safeParse(saved)
  if (!parsed.success) return fail(schemaProblem(savedSchema, saved) ?? '')
  const own = parsed.data as SavedState
  const gamesProblem = ownGamesProblem(games, own)
  if (gamesProblem) return fail(gamesProblem)
  const shipped = shippedLibrary(games)
  const state = withDefaults(games, {
    ...own,
    spells: withShipped(own.spells, shipped.spells),
    tables: withShipped(own.tables, shipped.tables),
  })
  const problem = stateProblem(games, state, { ...state, ...shipped, characters: {}, effects: {} })
  return problem ? fail(problem) : ok(state)
}
