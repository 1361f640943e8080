import type { Spell } from '../../../shared/library'
import type { LogEvent } from '../../../shared/log'
import { capitalised, listOf } from '../../../shared/text'
import type { Meter } from '../../../shared/views'
import { Arguments } from '../engine/arguments'
import type { Play, World } from '../engine/play'
import { note, record } from '../engine/recording'
import { downWord } from '../model/conditions'
import { gameOf, type Game } from '../model/game'
import { metersOf } from '../model/pools'
import { withoutHidden } from '../model/secrecy'
import { allEffects, everyone, isGone, knownSpells } from '../model/sheet'
import type { Character } from '../model/state'
import { recordEffect } from '../time/effects'

function wordWornSpell(world: World, game: Game, caster: Character, spell: Spell): string[] {
  const { worn, check, remaining, refusal } = game.assess(world, { caster, spell, options: new Arguments(world) })
  if (!worn) return []
  if (!check || check.difficulty === check.base) return [`${spell.name} ${remaining}`]
  return [`${spell.name} at ${check.sum.label.toLowerCase()} ${check.difficulty}${refusal ? ` and ${remaining}` : ''}`]
}

/** How someone stands: in brief for the log, and as a sentence for the recap. */
function wordStanding(world: World, character: Character): { text: string; prose: string } {
  const game = gameOf(world, character)
  const down = downWord(world, character)
  if (down && isGone(character)) return { text: capitalised(down), prose: `${character.name} is ${down}` }
  const worn = metersOf(world, character).filter(({ value, max, rising }) =>
    rising ? value > rising.from : value < max,
  )
  const amount = ({ value, max, rising }: Meter) => (rising ? `${value}` : `${value} of ${max}`)
  const spells = game
    ? knownSpells(world, character).flatMap((spell) => wordWornSpell(world, game, character, spell))
    : []
  const meters = worn.map((meter) => `${meter.label} ${amount(meter)}`)
  const held = listOf(
    worn.map((meter) => (meter.rising ? `${meter.label} at ${meter.value}` : `${amount(meter)} ${meter.label}`)),
  )
  const state = down ? `is ${down}` : held && `has ${held}`
  return {
    text: capitalised([down, ...meters, ...spells].filter(Boolean).join(', ')),
    prose: state && `${character.name} ${state}`,
  }
}

/** Where things stand: who is spent or hurt, and what is still ticking. A foe's sheet is for the GM alone. */
export function recordStanding(play: Play): void {
  const whole = { state: play.before, games: play.games }
  const world = withoutHidden(whole)
  const present = everyone(world).filter(({ values }) => !values.away)
  const standings = present.map((character) => ({ character, ...wordStanding(world, character) }))
  for (const { character, text, prose } of standings)
    if (text) record(play, { type: 'note', text, prose, ...(character.values.npc && { secret: true }) }, character)
  for (const effect of allEffects(whole)) recordEffect(play, effect, 'runs')
  const party = standings.filter(({ character }) => !character.values.npc)
  if (party.length > 0 && party.every(({ text }) => !text)) note(play, 'The party is fresh')
}

/** What ending the session now would log. */
export function standingNow(world: World): LogEvent[] {
  const writing = { heading: { kind: 'session' as const, title: '' }, events: [], hints: [], earlier: [] }
  recordStanding({ ...world, ...writing, before: world.state, date: '', previewing: false })
  return writing.events
}
