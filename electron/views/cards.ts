import { action, formAction } from '../../shared/commands'
import type { Field } from '../../shared/fields'
import type { Badge, Card, TableView } from '../../shared/views'
import type { World } from '../rules/engine/play'
import { blockedBy, downWord } from '../rules/model/conditions'
import { gameOf } from '../rules/model/game'
import { clockOf } from '../rules/model/house-rules'
import { metersOf, poolOf } from '../rules/model/pools'
import { everyone, fieldsOf, gamesInPlay, isGone, isHidden, numberOf, sheetFields, sitsOn } from '../rules/model/sheet'
import type { Character } from '../rules/model/state'
import { formatSeconds } from '../rules/notation/duration'
import { cardMenu } from './card-menu'
import { fightView, turnsUnderWay } from './fight'
import { spellRows } from './spell-rows'
import { conditionTimer, runningEffects, timerOf } from './timers'

const BLOCK_WORDS = { casting: 'cannot cast', speech: 'cannot speak', hands: 'no free hand' }

function hindrances(world: World, character: Character): string[] {
  if (blockedBy(world, character, 'acting')) return [character.caster ? 'cannot cast or act' : 'cannot act']
  return Object.entries(BLOCK_WORDS).flatMap(([block, text]) => (blockedBy(world, character, block) ? [text] : []))
}

/** What anyone can see of how a character stands, whatever their game. */
export function conditionsOf(world: World, character: Character): Badge[] {
  const down = downWord(world, character)
  const { since } = character.sleep
  const targets = runningEffects(world).flatMap((effect) => effect.targets.filter(({ id }) => id === character.id))
  const warnings = [
    ...(down ? [] : hindrances(world, character)),
    ...targets.flatMap(({ condition }) => condition ?? []),
  ]
  const badges = warnings.map((text): Badge => ({ text, tone: 'warning' }))
  if (down) badges.unshift({ text: down, tone: 'danger' })
  if (since !== null)
    badges.push({
      text: since < world.state.clock ? `asleep ${formatSeconds(world.state.clock - since)}` : 'asleep',
      tone: 'plain',
    })
  return badges
}

/** The numbers of the GM's own that have no meter. */
function ownNumbers(world: World, character: Character): string[] {
  const declared = sheetFields(gameOf(world, character), character.caster)
  const isPlain = ({ key }: Field) =>
    !declared.some((field) => field.key === key) && !key.startsWith('max ') && !poolOf(world, character, key)
  return fieldsOf(world, character)
    .filter(isPlain)
    .map(({ key, label }) => `${label} ${numberOf(character, key)}`)
}

export function cardOf(world: World, character: Character): Card {
  const game = gameOf(world, character)
  const { summary = '', badges: own = [], menu = [] } = game?.card(world, character) ?? {}
  const effects = runningEffects(world).filter((effect) => sitsOn(effect, character))
  const { spells, everySpell } = spellRows(world, character)
  const badges = [...conditionsOf(world, character), ...(isGone(character) ? [] : own)]
  const who = { who: character.id }
  const namesGame = character.caster && gamesInPlay(world).length > 1
  return {
    id: character.id,
    name: character.name,
    hue: character.caster && game ? game.hue : null,
    summary: [namesGame && game?.name, summary, ...ownNumbers(world, character)].filter(Boolean).join(' · '),
    caster: character.caster,
    npc: character.values.npc,
    hidden: isHidden(character),
    down: downWord(world, character) !== undefined,
    badges: [...new Map(badges.map((badge) => [badge.text, badge])).values()],
    meters: metersOf(world, character),
    timers: effects.map((effect) => conditionTimer(world, effect, character)),
    spells,
    everySpell,
    prompts: [
      ...(effects.some(({ touchDamage }) => touchDamage) ? [formAction('Touch…', 'touch', who)] : []),
      ...(character.caster && spells.length === 0 ? [formAction('Teach spells…', 'teach', who)] : []),
    ],
    menu: cardMenu(character, { name: game?.name ?? '', actions: menu }),
  }
}

export function tableView(world: World): TableView {
  const { state } = world
  const characters = everyone(world).toSorted((a, b) => Number(a.values.npc) - Number(b.values.npc))
  const inPlay = gamesInPlay(world)
  const session = state.sessions.at(-1)
  return {
    clock: clockOf(world),
    session: session ? { number: session.number, title: session.title, open: session.open } : null,
    autoDice: state.autoDice,
    cards: characters.filter(({ values }) => !values.away).map((character) => cardOf(world, character)),
    away: characters.filter(({ values }) => values.away).map(({ id, name }) => action(name, 'back', { who: [id] })),
    timers: runningEffects(world).map((effect) => timerOf(world, effect)),
    fight: fightView(world),
    underWay: turnsUnderWay(world),
    menu: inPlay.flatMap((game) => game.partyMenu ?? []),
    rests: inPlay.flatMap((game) => game.restMenu ?? []),
  }
}
