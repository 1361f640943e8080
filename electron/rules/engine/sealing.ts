import type { Patch } from 'immer'
import type { Entry, LogEvent, NewEntry } from '../../../shared/log'
import { isConcealed, isOnPlayersCard, isSecret } from '../model/secrecy'
import { characterOf } from '../model/sheet'
import { lookUp, type Effect, type State } from '../model/state'
import type { Play, World } from './play'

/** What is hidden takes its effects with it, and is remembered as withdrawn for as long as it stays hidden. */
export function settleHiding({ state, before }: Play): void {
  const hiddenNow = (id: string | undefined) => !!id && !isConcealed(before, id) && isConcealed(state, id)
  const justHidden = Object.keys(before.characters).filter(hiddenNow)
  for (const effect of justHidden.length > 0 ? Object.values(state.effects) : []) {
    const bearers = effect.kind === 'timer' ? effect.targets.map(({ id }) => id) : [effect.owner]
    if (bearers.some((id) => id && justHidden.includes(id))) effect.shown = 'nothing'
  }
  const isRevealed = (id: string) => {
    const effect = lookUp(state.effects, id)
    return effect ? effect.shown !== 'nothing' : id in state.characters && !isConcealed(state, id)
  }
  const added = [...justHidden, ...Object.keys(before.effects).filter(hiddenNow)]
  if (added.length > 0 || state.withdrawn.some(isRevealed))
    state.withdrawn = [...new Set([...state.withdrawn.filter((id) => !isRevealed(id)), ...added])]
}

/** Marks what was hidden as it happened, so that revealing it later does not publish it. */
export function sealed(before: State, world: World, entry: NewEntry): NewEntry {
  const { state } = world
  const wasSecret = (ids: string[], who?: string) => isSecret(before, ids, who) || isSecret(state, ids, who)
  const characterAt = (id: string | undefined) => characterOf(world, id) ?? lookUp(before.characters, id)

  function marked<T extends Pick<Entry, 'about' | 'whoId' | 'secret'>>({ about = [], ...rest }: T, secret: boolean) {
    // A spell is never hidden later, so its id has done its work.
    const kept = [...new Set(about)].filter((id) => id !== rest.whoId && !(id in before.spells || id in state.spells))
    const isKept = secret || wasSecret(about, rest.whoId)
    return { ...rest, ...(kept.length > 0 && { about: kept }), ...(isKept && { secret: true }) } as T
  }

  function sealedEvent(event: LogEvent): LogEvent {
    const character = characterAt(event.whoId)
    if (event.type !== 'change' || !character) return marked(event, false)
    const onCard = isOnPlayersCard(world, character, event.ref?.[1] ?? '')
    if (character.values.npc) return marked(event, !onCard)
    return marked(onCard ? { ...event, befalls: true } : event, false)
  }

  const events = entry.events.map(sealedEvent)
  const isBookkeeping = entry.kind === 'party' || entry.kind === 'override'
  const showsNothing = events.every((event) => event.type !== 'change' || event.secret)
  const on = entry.on?.map((target) =>
    target.id && wasSecret([target.id]) ? { ...target, secret: true as const } : target,
  )
  const isFoesSheet = characterAt(entry.whoId)?.values.npc === true && isBookkeeping && showsNothing
  return marked({ ...entry, events, ...(on && { on }) }, isFoesSheet)
}

type Leaves = NonNullable<Entry['leaves']>[number]

/** What a correction will need to know beyond the entry's events. */
export function tracesOf(before: State, state: State, patches: Patch[]): Pick<Entry, 'altered' | 'leaves'> {
  const leaves = new Set<Leaves>()
  const altered = new Set<Effect>()
  for (const { op, path } of patches) {
    const [part, id = '', key] = path.map(String)
    const effect = part === 'effects' ? (before.effects[id] ?? state.effects[id]) : undefined
    if (part === 'spells' || part === 'tables' || part === 'games') leaves.add('library')
    else if (part === 'sessions') leaves.add('sessions')
    else if (part === 'characters' && key === 'sleep') leaves.add('sleep')
    else if (part === 'characters' && op === 'remove' && !key) leaves.add('removal')
    else if (part === 'fight' || effect?.kind === 'pending') leaves.add('turns')
    else if (effect && id in before.effects && state.clock === before.clock) altered.add(effect)
  }
  return { ...(altered.size > 0 && { altered: [...altered] }), ...(leaves.size > 0 && { leaves: [...leaves] }) }
}
