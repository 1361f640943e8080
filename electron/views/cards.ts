import { action, formAction, type Action } from '../../shared/commands'
import type { Field } from '../../shared/fields'
import type { Spell } from '../../shared/library'
import { percent } from '../../shared/text'
import type { Badge, Card, SpellRow, TableView } from '../../shared/views'
import { Arguments } from '../rules/engine/arguments'
import type { World } from '../rules/engine/play'
import { assess, wordOdds } from '../rules/magic/casting'
import { blockedBy, downWord } from '../rules/model/conditions'
import { gameOf, type Check } from '../rules/model/game'
import { clockOf } from '../rules/model/house-rules'
import { metersOf, poolOf } from '../rules/model/pools'
import {
  everyone,
  fieldsOf,
  gamesInPlay,
  isGone,
  isHidden,
  knownSpells,
  numberOf,
  sheetFields,
  sitsOn,
} from '../rules/model/sheet'
import type { Character } from '../rules/model/state'
import { formatSeconds } from '../rules/notation/duration'
import { isAsleep } from '../rules/time/sleep'
import { fightView, turnsUnderWay } from './fight'
import { runningEffects, timerOf } from './timers'
import { wordSum } from './wording'

const BLOCK_WORDS = { casting: 'cannot cast', speech: 'cannot speak', hands: 'no free hand' }

function wordCheckSum({ sum }: Check): string {
  return wordSum({ ...sum, terms: sum.terms.map(({ label, value }) => [label, value]) })
}

function spellRow(world: World, caster: Character, spell: Spell): SpellRow {
  const { check, remaining, remainingHint, worn, limit, refusal } = assess(world, {
    caster,
    spell,
    options: new Arguments(world),
  })
  return {
    id: spell.id,
    name: spell.name,
    measure: check?.sum.label.toLowerCase() ?? '',
    difficulty: check?.difficulty ?? 0,
    base: check?.base ?? 0,
    remaining,
    limit: limit ?? '',
    remainingHint,
    refusal: refusal ?? null,
    chance: check ? percent(check.success) : '',
    hint: check ? `${wordCheckSum(check)}\n${wordOdds(check)}` : '',
    worn,
  }
}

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

function commonMenu(character: Character): Action[] {
  const [who, several, subject] = [{ who: character.id }, { who: [character.id] }, { subject: character.id }]
  const spellcraft = [
    formAction('Teach spells…', 'teach', who),
    formAction('Study a spell…', 'learn', who),
    formAction('Forget spells…', 'forget', who),
  ]
  const visibility = isHidden(character)
    ? action('Reveal to the players', 'reveal', subject)
    : action('Hide from the players', 'hide', subject)
  return [
    formAction('Deal damage…', 'hurt', several),
    formAction('Heal…', 'heal', several),
    formAction('Add a condition…', 'timer', { on: [character.name] }),
    formAction('Edit…', 'set', who),
    ...(character.caster ? [...spellcraft, formAction('Level up…', 'level', who)] : [action('Level up', 'level', who)]),
    isAsleep(character) ? action('Wake', 'wake', several) : action('Go to sleep', 'sleep', several),
    ...(character.values.npc ? [visibility] : []),
    isGone(character) ? action('Revive', 'revive', who) : action('Declare dead', 'kill', who),
    action('Mark as away', 'away', who),
    action('Export to a file…', 'share', who),
    action('Remove from the campaign', 'remove', who),
  ]
}

export function cardOf(world: World, character: Character): Card {
  const game = gameOf(world, character)
  const { summary = '', badges: own = [], menu = [] } = game?.card(world, character) ?? {}
  const effects = runningEffects(world).filter((effect) => sitsOn(effect, character))
  const spells = knownSpells(world, character).map((spell) => spellRow(world, character, spell))
  const badges = [...conditionsOf(world, character), ...(isGone(character) ? [] : own)]
  const who = { who: character.id }
  return {
    id: character.id,
    name: character.name,
    hue: character.caster && game ? game.hue : null,
    summary: [character.caster ? game?.name : 'Non-caster', summary, ...ownNumbers(world, character)]
      .filter(Boolean)
      .join(' · '),
    npc: character.values.npc,
    hidden: isHidden(character),
    down: downWord(world, character) !== undefined,
    badges: [...new Map(badges.map((badge) => [badge.text, badge])).values()],
    meters: metersOf(world, character),
    timers: effects.map((effect) => timerOf(world, effect)),
    spells,
    prompts: [
      ...(effects.some(({ touchDamage }) => touchDamage) ? [formAction('Touch…', 'touch', who)] : []),
      ...(character.caster && spells.length === 0 ? [formAction('Teach spells…', 'teach', who)] : []),
    ],
    menu: [...menu, ...commonMenu(character)],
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
    away: characters.filter(({ values }) => values.away).map(({ id, name }) => action(name, 'back', { who: id })),
    timers: runningEffects(world).map((effect) => timerOf(world, effect)),
    fight: fightView(world),
    underWay: turnsUnderWay(world),
    menu: inPlay.flatMap((game) => game.partyMenu ?? []),
  }
}
