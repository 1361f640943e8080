import { z } from 'zod'
import type { Declaration } from '../../../shared/declaration'
import { spellSchema, type Spell, type Table } from '../../../shared/library'
import { idSchema, nameSchema, valuesSchema } from '../../../shared/schemas'
import { plural } from '../../../shared/text'
import { say } from '../engine/phrase'
import { take, type Play, type Procedure, type World } from '../engine/play'
import { headline, note } from '../engine/recording'
import { saveSpells } from '../magic/library'
import type { Draft } from '../magic/library-checks'
import { carriedGame, carriedGameSchema } from '../model/carried-games'
import { sameValue } from '../model/fields'
import { gameOf } from '../model/game'
import { freshMemory, identityOf } from '../model/saved-state'
import { allEffects, asTarget, knownSpells, sitsOn } from '../model/sheet'
import { characterSchema, effectSchema, lookUp, type Character, type Effect, type State } from '../model/state'
import { startEffect } from '../time/effects'
import { addCharacter } from './characters'

/** Its times count from the moment of export. */
const timerSchema = effectSchema
  .pick({
    name: true,
    spell: true,
    ends: true,
    detail: true,
    tags: true,
    blocks: true,
    tick: true,
    touchDamage: true,
    alarm: true,
    shown: true,
    game: true,
  })
  .extend({ kind: z.enum(['mishap', 'timer', 'study']) })
  .strip()

/** Spells go by the ids that they had in their own campaign. Files from 0.1.0 end at `spells`. */
export const characterFileSchema = characterSchema.pick({ name: true, game: true, values: true }).extend({
  spellwarden: z.literal('character'),
  version: z.literal(1),
  /** Their game, where it is their campaign's own. */
  ownGame: carriedGameSchema.optional(),
  /** Those that they know, and those that they are studying. */
  spells: z.array(spellSchema),
  /** What their game has them remember about each spell that they know. */
  known: z.record(idSchema, valuesSchema).optional(),
  timers: z.array(timerSchema).optional(),
  /** The names of the effects that cannot leave their campaign. */
  staying: z.array(nameSchema).optional(),
})

export type CharacterFile = z.infer<typeof characterFileSchema>

function shifted<T extends Pick<Effect, 'ends' | 'tick'>>(timer: T, seconds: number): T {
  const { ends, tick } = timer
  const moved = (time: number) => Math.max(0, time + seconds)
  return {
    ...timer,
    ends: typeof ends === 'number' ? moved(ends) : ends,
    ...(tick && { tick: { ...tick, next: moved(tick.next) } }),
  }
}

export function characterFile(world: World, character: Character): CharacterFile {
  const { id, name, game, caster, values } = character
  const effects = allEffects(world).filter((effect) => effect.owner === id || sitsOn(effect, character))
  // A spell in force, or a timer that comes round, is bound up with others in its campaign.
  const travels = (effect: Effect) =>
    effect.kind !== 'spell' &&
    effect.kind !== 'pending' &&
    effect.data === undefined &&
    !effect.recurs &&
    sitsOn(effect, character)
  const timers = effects.filter(travels).map((effect) => timerSchema.parse(shifted(effect, -world.state.clock)))
  const studied = timers.flatMap(
    ({ kind, spell }) =>
      (kind === 'study' && !lookUp(character.spells, spell) && lookUp(world.state.spells, spell)) || [],
  )
  return {
    spellwarden: 'character',
    version: 1,
    name,
    game: caster ? game : null,
    ownGame: caster && game ? carriedGame(world, game) : undefined,
    values,
    spells: [...knownSpells(world, character), ...studied],
    known: character.spells,
    timers,
    staying: effects.filter((effect) => !travels(effect)).map((effect) => effect.name),
  }
}

/** Saving any change makes a spell or a table homebrew. */
export const isUnedited = ({ origin }: Pick<Spell, 'origin'>): boolean => origin !== 'homebrew'

const inKeyOrder = (value: unknown): unknown =>
  value && typeof value === 'object'
    ? Object.entries(value)
        .filter(([key, part]) => key !== 'id' && part !== undefined)
        .toSorted(([a], [b]) => (a < b ? -1 : 1))
        .map(([key, part]) => [key, inKeyOrder(part)])
    : value

export const isSameContent = <T extends Spell | Table | Declaration>(a: Draft<T>, b: Draft<T>): boolean =>
  sameValue(inKeyOrder(a), inKeyOrder(b))

/** The spell that a character gets for one of their own. It `yields` to a namesake that this campaign's GM has written. */
export interface Arrival {
  theirId: string
  spell: Draft<Spell>
  fate: 'new' | 'replaces' | 'held' | 'yields'
}

export function arrivals(state: State, file: CharacterFile): Arrival[] {
  const library = new Map(Object.values(state.spells).map((spell) => [identityOf(spell), spell]))
  return file.spells
    .filter(({ game }) => game === file.game)
    .map(({ id: theirId, ...theirs }) => {
      const held = library.get(identityOf(theirs))
      if (!held) return { theirId, spell: theirs, fate: 'new' }
      if (isUnedited(held) && !isUnedited(theirs))
        return { theirId, spell: { ...theirs, id: held.id }, fate: 'replaces' }
      return { theirId, spell: held, fate: isUnedited(held) || isSameContent<Spell>(held, theirs) ? 'held' : 'yields' }
    })
}

/** Brings a character in with their spells, what they remember of them, and their own timers. */
export function* adopt(play: Play, file: CharacterFile): Procedure {
  const character = addCharacter(play, file.name, file.game, { ...file.values, away: false })
  const game = gameOf(play, character)
  headline(play, 'party', say`${character} joins from another campaign`, character)
  play.heading.added = [character.id]
  yield* take(game?.afterSet?.(play, character, Object.keys(character.values)))

  const spells = arrivals(play.before, file)
  const changing = spells.filter(({ fate }) => fate === 'new' || fate === 'replaces')
  const saved = saveSpells(
    play,
    changing.map(({ spell }) => spell),
  )
  const ids = new Map([
    ...spells.map(({ theirId, spell }) => [theirId, spell.id] as const),
    ...changing.map(({ theirId }, index) => [theirId, saved[index]?.id] as const),
  ])
  for (const [theirId, id] of ids) {
    const memory = file.known ? lookUp(file.known, theirId) : {}
    if (!id || !memory) continue
    const fresh = freshMemory(game)
    const kept = Object.entries(memory).filter(([key, value]) => typeof value === typeof lookUp(fresh, key))
    character.spells[id] = { ...fresh, ...Object.fromEntries(kept) }
  }
  const [known, added] = [Object.keys(character.spells).length, changing.filter(({ fate }) => fate === 'new').length]
  if (known > 0) note(play, `Knows ${plural(known, 'spell')}, ${added} of them new to the library`, character)

  for (const { spell: theirId, ...timer } of file.timers ?? []) {
    const spell = ids.get(theirId ?? '')
    const owned = timer.kind === 'timer' ? {} : { owner: character.id }
    if (timer.kind !== 'study' || spell)
      startEffect(play, {
        ...shifted(timer, play.state.clock),
        ...owned,
        ...(spell && { spell }),
        targets: [asTarget(character)],
      })
  }
}
