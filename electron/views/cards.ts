import { action, formAction, type Action } from '../../shared/commands'
import type { Block, Spell } from '../../shared/library'
import { percent } from '../../shared/text'
import type { Badge, Card, Meter, SpellRow, TableView } from '../../shared/views'
import { Arguments } from '../rules/engine/arguments'
import { assess, wordOdds } from '../rules/magic/casting'
import { formatClock, formatSeconds } from '../rules/notation/duration'
import { gameOf, type Assessment } from '../rules/model/game'
import { isHidden, type World } from '../rules/engine/play'
import {
  blockedBy,
  ceilingsOf,
  downWord,
  everyone,
  extraField,
  is,
  isGone,
  knownSpells,
  numberOf,
  sitsOn,
  stat,
} from '../rules/model/sheet'
import type { Character } from '../rules/model/state'
import { runningEffects, timerOf } from './timers'
import { wordSum } from './wording'

const BLOCK_WORDS: Partial<Record<Block, string>> = {
  casting: 'cannot cast',
  speech: 'cannot speak',
  hands: 'no free hand',
}

const wordAssessedSum = ({ sum }: Assessment): string =>
  wordSum({ ...sum, terms: sum.terms.map(({ label, value }) => [label, value]) })

function spellRow(world: World, caster: Character, spell: Spell): SpellRow {
  const assessment = assess(world, { caster, spell, options: new Arguments(world) })
  const { sum, difficulty, base, remaining, remainingHint, worn } = assessment
  return {
    id: spell.id,
    name: spell.name,
    measure: sum.label.toLowerCase(),
    difficulty,
    base,
    remaining,
    limit: assessment.limit ?? '',
    remainingHint,
    refusal: assessment.refusal ?? null,
    chance: percent(assessment.success),
    hint: `${wordAssessedSum(assessment)}\n${wordOdds(assessment)}`,
    worn,
  }
}

const isBlinded = (world: World, character: Character) =>
  Object.values(world.state.effects).some(
    (effect) => effect.tags.includes('blinds') && sitsOn(effect, character) && effect.owner !== character.id,
  )

function commonBadges(world: World, character: Character): Badge[] {
  const down = downWord(world, character)
  const { since } = character.sleep
  const blocks = Object.entries(BLOCK_WORDS).filter(([block]) => !down && blockedBy(world, character, block as Block))
  return [
    ...(down ? [{ text: down, tone: 'danger' as const }] : []),
    ...blocks.map(([, text]) => ({ text, tone: 'warning' as const })),
    ...(isBlinded(world, character) ? [{ text: 'blinded', tone: 'warning' as const }] : []),
    ...(since === null
      ? []
      : [{ text: `asleep ${formatSeconds(world.state.clock - since)}`.replace(/ 0 s$/, ''), tone: 'plain' as const }]),
  ]
}

function nonCasterFace(world: World, character: Character): Pick<Card, 'summary' | 'meters'> {
  const ceilings = ceilingsOf(world, character)
  const numbers = Object.keys(character.values).filter(
    (key) => numberOf(character, key) !== undefined && !key.startsWith('max '),
  )
  const meters = numbers.flatMap((key): Meter[] => {
    const max = ceilings[key]
    return max === undefined ? [] : [{ label: extraField(key).label, value: stat(character, key), max }]
  })
  const others = numbers
    .filter((key) => !(key in ceilings))
    .map((key) => `${extraField(key).label} ${stat(character, key)}`)
  return { summary: ['Non-caster', ...others].join(' · '), meters }
}

function commonMenu(world: World, character: Character): Action[] {
  const who = { who: character.id }
  const game = gameOf(world, character)
  const subject = { subject: character.id }
  return [
    formAction('Deal damage…', 'hurt', who),
    formAction('Heal…', 'heal', who),
    formAction('Edit…', 'set', who),
    ...(game
      ? [
          formAction('Teach spells…', 'teach', who),
          formAction('Study a spell…', 'learn', who),
          formAction('Forget spells…', 'forget', who),
          formAction('Level up…', 'level', who),
        ]
      : []),
    character.sleep.since === null
      ? action('Go to sleep', 'sleep', { who: [character.id] })
      : action('Wake', 'wake', { who: [character.id] }),
    ...(is(character, 'npc')
      ? [
          isHidden(character)
            ? action('Reveal to the players', 'reveal', subject)
            : action('Hide from the players', 'hide', subject),
        ]
      : []),
    isGone(character) ? action('Revive', 'revive', who) : action('Declare dead', 'kill', who),
    action('Mark as away', 'away', who),
    action('Export to a file…', 'share', who),
    action('Remove from the campaign', 'remove', who),
  ]
}

export function cardOf(world: World, character: Character): Card {
  const game = gameOf(world, character)
  const face = {
    badges: [],
    prompts: [],
    menu: [],
    ...(game?.card(world, character) ?? nonCasterFace(world, character)),
  }
  const effects = runningEffects(world).filter((effect) => sitsOn(effect, character))
  const spells = knownSpells(world, character).map((spell) => spellRow(world, character, spell))
  const who = { who: character.id }
  const badges = [...commonBadges(world, character), ...(isGone(character) ? [] : face.badges)]
  return {
    id: character.id,
    name: character.name,
    hue: game?.hue ?? null,
    summary: game ? `${game.name} · ${face.summary}` : face.summary,
    npc: is(character, 'npc'),
    hidden: isHidden(character),
    down: downWord(world, character) !== undefined,
    badges: badges.filter(({ text }, index) => badges.findIndex((other) => other.text === text) === index),
    meters: face.meters,
    timers: effects.filter(({ kind }) => kind === 'mishap').map((effect) => timerOf(world, effect)),
    spells,
    prompts: [
      ...(effects.some(({ touchDamage }) => touchDamage) ? [formAction('Touch…', 'touch', who)] : []),
      ...(game && spells.length === 0 ? [formAction('Teach spells…', 'teach', who)] : []),
      ...face.prompts,
    ],
    menu: [...face.menu, ...commonMenu(world, character)],
  }
}

const drawn = new WeakMap<Character, { from: unknown[]; card: Card }>()

/** Most commands touch one character, and leave the other cards as they were. */
function latestCard(world: World, character: Character): Card {
  const { clock, effects, rules, spells } = world.state
  const from = [clock, effects, rules, spells, world.games]
  const known = drawn.get(character)
  const card = known?.from.every((part, index) => part === from[index]) ? known.card : cardOf(world, character)
  drawn.set(character, { from, card })
  return card
}

export function tableView(world: World): TableView {
  const { state } = world
  const characters = everyone(world)
  const present = characters.filter((character) => !is(character, 'away'))
  const inPlay = world.games.filter((game) => characters.some((character) => character.game === game.id))
  const session = state.sessions.at(-1)
  return {
    clock: formatClock(state.clock),
    session: session ? { number: session.number, title: session.title, open: session.open } : null,
    autoDice: state.autoDice,
    cards: present
      .toSorted((a, b) => Number(is(a, 'npc')) - Number(is(b, 'npc')))
      .map((character) => latestCard(world, character)),
    away: characters
      .filter((character) => is(character, 'away'))
      .map(({ id, name }) => action(name, 'back', { who: id })),
    timers: runningEffects(world).map((effect) => timerOf(world, effect)),
    panels: inPlay.flatMap((game) => game.panel?.(world) ?? []),
    menu: inPlay.flatMap((game) => game.partyMenu ?? []),
  }
}
