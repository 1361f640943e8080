import type { Entry, EventOf } from '../../shared/log'
import { listOf } from '../../shared/text'
import type { ResultView } from '../../shared/views'
import type { World } from '../rules/engine/play'
import { downWord } from '../rules/model/conditions'
import { characterOf, isGone } from '../rules/model/sheet'
import type { Character } from '../rules/model/state'

type Change = EventOf<'change'>

/** The character with only these values to tell how they stand, whatever has befallen them since. */
function withValues(character: Character, changes: Change[], side: 'from' | 'to'): Character {
  const values = Object.fromEntries(changes.map((change) => [change.ref?.[1], change[side]]))
  return { ...character, values: { ...character.values, dead: false, lost: false, unconscious: false, ...values } }
}

/** Those whom these changes put out of action, as the changes left them. */
function fallenBy(world: World, changes: Change[]): Character[] {
  const ids = new Set(changes.map(({ ref }) => ref?.[0]))
  const changed = [...ids].flatMap((id) => characterOf(world, id) ?? [])
  return changed.flatMap((character) => {
    const theirs = changes.filter(({ ref }) => ref?.[0] === character.id)
    const [before, after] = [withValues(character, theirs.toReversed(), 'from'), withValues(character, theirs, 'to')]
    const word = downWord(world, after)
    return word && word !== downWord(world, before) && !isGone(before) ? [after] : []
  })
}

function wordFalls(world: World, fallen: Character[]): ResultView['headlines'] {
  return [...new Set(fallen.map((character) => downWord(world, character)))].map((word) => {
    const names = fallen.filter((character) => downWord(world, character) === word).map(({ name }) => name)
    return { name: `${listOf(names)} ${names.length > 1 ? 'are' : 'is'} ${word}`, text: '' }
  })
}

/** What the table must hear first: deaths, then mishaps, then criticals, then who else has gone down. */
export function headlinesOf(world: World, entries: Entry[]): Pick<ResultView, 'headlines' | 'grave'> {
  const events = entries.flatMap((entry) => entry.events)
  const changes = events.filter((event) => event.type === 'change')
  const fallen = fallenBy(world, changes)
  const [gone, downed] = [fallen.filter(isGone), fallen.filter((character) => !isGone(character))]
  const mishaps = events.filter((event) => event.type === 'mishap')
  const outcomes = mishaps.length > 0 ? [] : entries.flatMap(({ outcome }) => outcome ?? [])
  const criticals = outcomes.filter(({ tone }) => tone === 'great' || tone === 'dire')
  return {
    headlines: [
      ...wordFalls(world, gone),
      ...mishaps.map(({ name, text }) => ({ name, text: text === name ? '' : text })),
      ...criticals.map(({ label }) => ({ name: label, text: '' })),
      // A mishap shares its headline with no mere foe.
      ...wordFalls(world, mishaps.length > 0 ? downed.filter(({ values }) => !values.npc) : downed),
    ],
    // A table that is merely drawn from befalls no one.
    grave:
      mishaps.some(({ whoId }) => whoId) ||
      criticals.some(({ tone }) => tone === 'dire') ||
      fallen.some(({ values }) => !values.npc),
  }
}
