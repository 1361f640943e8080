import type { Option, Value } from '../../../shared/fields'
import type { Correction } from '../../../shared/ipc/log'
import type { Entry, EventOf } from '../../../shared/log'
import { refuse, take, type Play, type Procedure, type World } from '../engine/play'
import { headline, note, record } from '../engine/recording'
import { sameValue } from '../model/fields'
import { calendarOf } from '../model/house-rules'
import { characterOf, itemsIn } from '../model/sheet'
import { effectSchema, lookUp, type Effect } from '../model/state'
import { formatClock } from '../notation/calendar'
import { removeCharacter } from '../party/characters'
import { endEffect, recordEffect } from '../time/effects'
import { referentOf, type Referent } from './correction-values'

type ChangeEvent = EventOf<'change'>

const LEFT: Record<NonNullable<Entry['leaves']>[number], string> = {
  library: 'The library stays as it is.',
  sleep: 'Who is asleep, and the sleep that they have had, stay as they are.',
  sessions: 'The sessions stay as they are.',
  removal: 'Whoever it removed is not brought back.',
  turns: 'The order of turns, and any begun cast, stay as they are.',
}

const changesIn = ({ events }: Entry) => events.filter((event) => event.type === 'change')

const isTo = (ref: [string, string]) => (event: ChangeEvent) => event.ref?.[0] === ref[0] && event.ref[1] === ref[1]

/** How much of a move in a number can still be felt. A loss fades as it is made good, and a reset ends anything. */
function stillFelt(
  moved: number,
  { rest, resetBy }: Referent,
  ref: [string, string],
  end: number,
  later: Entry[],
): number {
  const isLoss = rest !== undefined && Math.sign(end - rest) === Math.sign(moved)
  let size = Math.abs(moved)
  for (const entry of later) {
    if (!isLoss && entry.resets?.some((reset) => resetBy.includes(reset))) return 0
    for (const { resets, to } of changesIn(entry).filter(isTo(ref))) {
      if (resets) return 0
      if (isLoss) size = Math.min(size, Math.max(0, (Number(to) - rest) * Math.sign(moved)))
    }
  }
  return size * Math.sign(moved)
}

/** The value without whatever still stands of the entry's changes to it. */
function reversed(
  referent: Referent,
  ref: [string, string],
  first: ChangeEvent,
  last: ChangeEvent,
  later: Entry[],
): Value {
  const { now, range, rest } = referent
  const { from, held = from } = first
  if (Array.isArray(now)) {
    const [had, kept] = [itemsIn(from), itemsIn(last.to)]
    const returned = had.filter((item) => !kept.includes(item) && !now.includes(item))
    return [...now.filter((item) => had.includes(item) || !kept.includes(item)), ...returned]
  }
  if (typeof now !== 'number' || !range) return later.some((entry) => changesIn(entry).some(isTo(ref))) ? now : held
  if (typeof from !== 'number') return now
  const to = now - stillFelt(Number(last.to) - from, referent, ref, Number(last.to), later)
  // It comes back no further than it rests, unless it stood beyond that before.
  const bounded = rest !== undefined && (to - rest) * (now - rest) < 0 && (from - rest) * (now - rest) >= 0 ? rest : to
  return Math.max(range[0], Math.min(range[1], bounded))
}

function valuesToReverse(world: World, entry: Entry, later: Entry[]): Pick<Correction, 'changes' | 'kept'> {
  const [changes, kept]: [Correction['changes'], string[]] = [[], []]
  for (const first of changesIn(entry)) {
    const { ref } = first
    const own = ref ? changesIn(entry).filter(isTo(ref)) : []
    const last = own.at(-1) ?? first
    const referent = ref && own[0] === first ? referentOf(world, ref, first.label) : undefined
    if (!ref || !referent || sameValue(first.from, last.to)) continue
    const { label, now } = referent
    const to = reversed(referent, ref, first, last, later)
    if (!sameValue(now, to)) changes.push({ who: ref[0], key: ref[1], label, now, to })
    else
      kept.push(first.from === '' ? `${label} stays on the sheet.` : `${label} has changed since, and stays as it is.`)
  }
  return { changes, kept }
}

/** An effect as it was before the entry, if that can still be put back. */
function earlierSelf(world: World, snapshot: object, later: Entry[]): Effect | undefined {
  const was = effectSchema.safeParse(snapshot).data
  if (!was || (was.owner && !characterOf(world, was.owner))) return undefined
  const { clock } = world.state
  const isOver =
    typeof was.ends === 'number'
      ? was.ends <= clock
      : was.ends === 'scene' && later.some(({ resets }) => resets?.includes('scene'))
  const touches = ({ altered, events }: Entry) =>
    altered?.some(({ id }) => id === was.id) ||
    events.some((event) => event.type === 'effect' && event.id === was.id && event.change === 'end')
  if (isOver || later.some(touches)) return undefined
  const targets = was.targets.filter(({ id, ends = Infinity }) => ends > clock && (!id || characterOf(world, id)))
  return { ...was, targets, ...(was.tick && { tick: { ...was.tick, next: Math.max(clock, was.tick.next) } }) }
}

/** A later entry that was struck, and the correction that struck it, cancel out. */
const standing = (entry: Entry, later: Entry[]) =>
  later.filter(({ undone, struck, corrects = -1 }) => !undone && !struck && corrects < entry.n)

/** What still stands of an entry, in reverse, for the GM to edit. `since` is every entry after it. */
export function proposeCorrection(world: World, entry: Entry, since: Entry[]): Correction {
  const later = standing(entry, since)
  const { changes, kept } = valuesToReverse(world, entry, later)
  const reversals: Option[] = []
  const isRunning = (id: string) => id in world.state.effects
  for (const { id, name, ...rest } of entry.altered ?? []) {
    const label = isRunning(id) ? `Put ${name} back as it was` : `Start ${name} again`
    if (earlierSelf(world, { id, name, ...rest }, later)) reversals.push({ id, label })
    else
      kept.push(
        isRunning(id) ? `${name} has changed since, and stays as it is.` : `${name} is over, and is not restarted.`,
      )
  }
  for (const event of entry.events.filter((each) => each.type === 'effect')) {
    if (event.change === 'start' && isRunning(event.id)) reversals.push({ id: event.id, label: `End ${event.name}` })
    if (event.change === 'end' && !entry.altered?.some(({ id }) => id === event.id))
      kept.push(`${event.name} ended then, and is not restarted.`)
  }
  for (const added of entry.added?.flatMap((id) => characterOf(world, id) ?? []) ?? [])
    reversals.push({ id: added.id, label: `Remove ${added.name}` })
  const left = [
    ...(entry.until ? ['The clock is not turned back.'] : []),
    ...(entry.leaves ?? []).map((part) => LEFT[part]),
  ]
  return { changes, reversals, kept: [...new Set([...left, ...kept])] }
}

export interface Chosen {
  changes: { who: string; key: string; to: Value }[]
  reversals: string[]
}

export function* correct(play: Play, entry: Entry, since: Entry[], { changes, reversals }: Chosen): Procedure {
  const about = [...(entry.about ?? []), ...(entry.whoId ? [entry.whoId] : [])]
  headline(play, 'override', { text: `Correction of an entry from ${formatClock(entry.at, calendarOf(play))}`, about })
  Object.assign(play.heading, { corrects: entry.n }, entry.secret && { secret: true })
  // The entry may be made secret later, so only the GM is told which it was.
  record(play, { type: 'note', text: `Struck through: ${entry.title.slice(0, 200)}`, secret: true })

  // Each value is set twice over, since one may cut another short: a ceiling its pool, or a death its wounds.
  for (const { who, key, to } of [...changes.toReversed(), ...changes]) {
    const referent = referentOf(play, [who, key]) ?? refuse('That is no longer in the campaign.')
    if (!sameValue(referent.now, to)) yield* take(referent.set(play, to))
  }
  for (const id of reversals) {
    const snapshot = entry.altered?.find((each) => each.id === id)
    const was = snapshot && earlierSelf(play, snapshot, standing(entry, since))
    const [effect, character] = [lookUp(play.state.effects, id), characterOf(play, id)]
    if (was) recordEffect(play, (play.state.effects[id] = was), effect ? 'alter' : 'start')
    else if (effect && !snapshot) endEffect(play, effect)
    else if (character && entry.added?.includes(id)) {
      note(play, 'leaves the campaign', character)
      removeCharacter(play, character)
    }
  }
}
