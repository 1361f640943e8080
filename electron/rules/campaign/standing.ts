import type { Spell } from '../../../shared/library'
import { capitalised } from '../../../shared/text'
import { Arguments } from '../engine/arguments'
import type { Play, World } from '../engine/play'
import { note, record } from '../engine/recording'
import { downWord } from '../model/conditions'
import { gameOf, type Game } from '../model/game'
import { metersOf } from '../model/pools'
import { allEffects, everyone, knownSpells } from '../model/sheet'
import type { Character } from '../model/state'
import { recordEffect } from '../time/effects'

function wordWornSpell(world: World, game: Game, caster: Character, spell: Spell): string[] {
  const { worn, check, remaining, refusal } = game.assess(world, { caster, spell, options: new Arguments(world) })
  if (!worn) return []
  if (!check || check.difficulty === check.base) return [`${spell.name} ${remaining}`]
  return [`${spell.name} at ${check.sum.label.toLowerCase()} ${check.difficulty}${refusal ? ` and ${remaining}` : ''}`]
}

function wordStanding(world: World, character: Character): string {
  const game = gameOf(world, character)
  const meters = metersOf(world, character).flatMap(({ label, value, max, rising }) => {
    if (rising) return value > rising.from ? [`${label} ${value}`] : []
    return value < max ? [`${label} ${value} of ${max}`] : []
  })
  const spells = game
    ? knownSpells(world, character).flatMap((spell) => wordWornSpell(world, game, character, spell))
    : []
  return capitalised([downWord(world, character), ...meters, ...spells].filter(Boolean).join(', '))
}

/** Where things stand: who is spent or hurt, and what is still ticking. A foe's sheet is for the GM alone. */
export function recordStanding(play: Play): void {
  const world = { state: play.before, games: play.games }
  const present = everyone(world).filter(({ values }) => !values.away)
  const standings = present.map((character) => ({ character, text: wordStanding(world, character) }))
  for (const { character, text } of standings)
    if (text) record(play, { type: 'note', text, ...(character.values.npc && { secret: true }) }, character)
  for (const effect of allEffects(world)) recordEffect(play, effect, 'runs')
  const party = standings.filter(({ character }) => !character.values.npc)
  if (party.length > 0 && party.every(({ text }) => !text)) note(play, 'The party is fresh')
}
