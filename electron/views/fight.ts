import { action, type Action } from '../../shared/commands'
import type { FightView, TurnView } from '../../shared/views'
import type { World } from '../rules/engine/play'
import { currentPlace, isUnordered, orderingOf, placesInOrder } from '../rules/fight/order'
import type { Place } from '../rules/model/game'
import { everyone, isHidden, isPresent } from '../rules/model/sheet'

function turnOf(world: World, place: Place, current: Place | undefined): TurnView {
  const { id, rank, text, actors, actions } = place
  const lead = orderingOf(world) ? String(rank ?? '–') : ''
  return {
    id,
    lead,
    text: text.text,
    current: place === current,
    passed: world.state.fight?.passed.includes(id) ?? false,
    actors,
    actions,
  }
}

function actionsOf(world: World, places: Place[]): Action[] {
  const { fight } = world.state
  const ordering = orderingOf(world)
  const isLast = places.filter(({ id }) => !fight?.passed.includes(id)).length <= 1
  const next = action(isLast ? 'Next round' : 'Next turn', 'next')
  const swap = fight?.foesFirst
    ? action('The party goes first', 'fight', { step: 'party' })
    : action('The foes go first', 'fight', { step: 'foes' })
  const hidden = everyone(world).filter((character) => isHidden(character) && isPresent(character))
  return [
    ...(isUnordered(world, places) ? [] : [next]),
    ...(ordering ? [ordering.action] : []),
    ...(!ordering && fight?.passed.length === 0 ? [swap] : []),
    ...(hidden.length > 0 ? [action('Reveal the foes', 'reveal', { subject: hidden.map(({ id }) => id).join() })] : []),
    action('End the fight', 'fight', { step: 'end' }),
  ]
}

/** `places` is the order as its reader may know it. */
export function fightView(world: World, places = placesInOrder(world)): FightView | null {
  const { fight } = world.state
  const current = currentPlace(world, places)
  return (
    fight && {
      round: fight.round,
      turns: places.map((place) => turnOf(world, place, current)),
      actions: actionsOf(world, places),
    }
  )
}

export const turnsUnderWay = (world: World): TurnView[] =>
  world.state.fight || !orderingOf(world) ? [] : placesInOrder(world).map((place) => turnOf(world, place, undefined))
