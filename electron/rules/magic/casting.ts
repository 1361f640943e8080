import type { Param } from '../../../shared/commands'
import type { Tone } from '../../../shared/log'
import { capitalised, listOf, percent } from '../../../shared/text'
import type { Arguments } from '../engine/arguments'
import { timeLeft } from '../time/effects'
import { gameOf, type Assessment, type Cast, type Game, type Verb } from '../model/game'
import { ANYWAY, KNOWN_SPELL, WHO } from '../engine/params'
import {
  announce,
  isHidden,
  note,
  record,
  Refusal,
  refuse,
  type Play,
  type Procedure,
  type World,
} from '../engine/play'
import { allEffects, blockedBy, cannotAct, characterOf, is, sitsOn } from '../model/sheet'
import { isAsleep, wake } from '../time/sleep'
import type { Character, Target } from '../model/state'

/** Why the caster can cast nothing at all, whatever their game. */
export function cannotCast(world: World, caster: Character): string | undefined {
  const effect = blockedBy(world, caster, 'casting')
  const lasting = effect && (typeof effect.ends === 'number' ? `, for another ${timeLeft(world, effect.ends)}` : '')
  return cannotAct(world, caster) ?? (effect && `${caster.name} cannot cast during ${effect.name}${lasting}.`)
}

export function casterGame(world: World, caster: Character): Game {
  return gameOf(world, caster) ?? refuse(`${caster.name} is not a caster.`)
}

export function assess(world: World, cast: Cast): Assessment {
  const { caster, spell } = cast
  const assessment = casterGame(world, caster).assess(world, cast)
  const unknown = caster.spells[spell.id] ? undefined : `${caster.name} does not know ${spell.name}.`
  return { ...assessment, refusal: cannotCast(world, caster) ?? unknown ?? assessment.refusal }
}

export const wordOdds = ({ odds }: Assessment): string =>
  odds.map(({ label, chance }) => `${label} ${percent(chance)}`).join(' · ')

export function readCast(play: Play, options: Arguments): Cast {
  const cast = { caster: options.character(), spell: options.spell(), options }
  const game = casterGame(play, cast.caster)
  if (cast.spell.game !== game.id) refuse(`${cast.spell.name} is not a ${game.name} spell.`)
  return game.resume?.(play, cast) ?? cast
}

/** ` on Orc and Ogre`, for a title. Hidden NPCs are named in a secret event instead. */
export function wordTargets(play: Play, targets: Target[]): string {
  const shown = targets.filter((target) => {
    const character = characterOf(play, target.id)
    if (character && isHidden(character)) note(play, 'is a target', character)
    return !character || !isHidden(character)
  })
  return shown.length > 0 ? ` on ${listOf(shown.map(({ name }) => name))}` : ''
}

/** Refuses, unless the GM has said `anyway`, which is logged as an override. */
export function enforce(play: Play, refusal: string | undefined, options: Arguments): void {
  if (!refusal) return
  if (!options.flag('anyway')) throw new Refusal(refusal, true)
  play.heading.override = true
  // A refusal can name a hidden effect, or tell how long a mishap has left.
  record(play, { type: 'note', text: `Overridden by the GM: ${refusal}`, secret: true })
}

/** Heads the entry, applies the rules' refusal and gives the preview its odds. */
export function openCast(play: Play, cast: Cast, doing: string): Assessment {
  const { caster, spell, options } = cast
  const assessment = assess(play, cast)
  announce(play, 'cast', `${caster.name} ${doing} ${spell.name}${wordTargets(play, options.targets())}`, caster)
  play.heading.spell = spell.name
  // Players know when one of their own casts an illusion, but not when an NPC does.
  if (is(caster, 'npc') && spell.tags.includes('illusion')) play.heading.secret = true
  enforce(play, assessment.refusal, options)
  play.hints.push(`${capitalised(assessment.roll)} · ${wordOdds(assessment)}`)
  const strangers = options.targets().filter(({ id }) => !id)
  if (play.previewing && strangers.length > 0)
    play.hints.push(`Not on the board, so only logged: ${listOf(strangers.map(({ name }) => name))}`)
  if (isAsleep(caster)) note(play, 'is woken', caster)
  wake(play, caster)
  return assessment
}

export function* carryOut(play: Play, cast: Cast): Procedure {
  const assessment = openCast(play, cast, 'casts')
  const { label, total, terms } = assessment.sum
  play.heading.chance = Math.round(assessment.success * 1e4) / 1e4
  record(play, { type: 'sum', label, total, terms: terms.map((term) => [term.label, term.value]) }, cast.caster)
  yield* casterGame(play, cast.caster).cast(play, cast, assessment)
}

/** Gives the cast its outcome. One that works restarts any deadline that a cast holds off. */
export function conclude(play: Play, caster: Character, label: string, tone: Tone): void {
  play.heading.outcome = { label, tone }
  if (tone !== 'good' && tone !== 'great') return
  for (const effect of allEffects(play)) {
    if (!effect.tick?.castRestarts || !sitsOn(effect, caster)) continue
    effect.tick.next = play.state.clock + effect.tick.every
    if (effect.shown !== 'nothing') note(play, `The deadline of ${effect.name} starts again`, caster)
  }
}

const castParams = (game: Pick<Game, 'id' | 'castOptions'>): Param[] =>
  game.castOptions.map((option) => ({ ...option, game: game.id }))

export const castVerb = (games: readonly Game[]): Verb => ({
  name: 'cast',
  title: 'Cast a spell',
  group: 'Casting',
  summary: 'Casts a spell. The word “cast” may be left out; without dice, it asks for them.',
  example: 'cast Tom Web on Orc : 2 5 7 9 10',
  rolls: true,
  params: [WHO, KNOWN_SPELL, ...games.flatMap(castParams), ANYWAY],
  run: (play, args) => carryOut(play, readCast(play, args)),
})
