import type { Param } from '../../../shared/commands'
import type { Tone } from '../../../shared/log'
import { fold, percent } from '../../../shared/text'
import type { Arguments } from '../engine/arguments'
import { asItStands, retractOffer } from '../engine/asking'
import { ANYWAY, KNOWN_SPELL, WHO } from '../engine/params'
import { say, type Subject } from '../engine/phrase'
import { refuse, type Play, type Procedure, type World } from '../engine/play'
import { enforce, headline, note, record } from '../engine/recording'
import { absence, cannotAct } from '../model/conditions'
import { gameOf, type Assessment, type Cast, type Check, type Game, type GameTypes, type Verb } from '../model/game'
import { allEffects, sitsOn } from '../model/sheet'
import type { Character, Effect, Target } from '../model/state'
import { disturb } from '../time/sleep'
import { targetsOf } from './spell-effects'
import { offerSpellDice } from './text-dice'

export function casterGame(world: World, caster: Character): Game {
  return (caster.caster && gameOf(world, caster)) || refuse(`${caster.name} is not a caster.`)
}

/** The cast as it would really be made, which for one already under way is with the options chosen then. */
const resumed = (world: World, cast: Cast): Cast => casterGame(world, cast.caster).resume?.(world, cast) ?? cast

export function assess(world: World, cast: Cast): Assessment {
  const { caster, spell } = cast
  const assessment = casterGame(world, caster).assess(world, resumed(world, cast))
  const unknown = caster.spells[spell.id] ? undefined : `${caster.name} does not know ${spell.name}.`
  return { ...assessment, refusal: cannotAct(world, caster, 'cast', 'casting') ?? unknown ?? assessment.refusal }
}

export const wordOdds = ({ odds }: Check): string =>
  odds.map(({ label, chance }) => `${label} ${percent(chance)}`).join(' · ')

/** A game's verb for its own casters may ask for the cast in its own types. */
export function readCast<T extends GameTypes = GameTypes>(play: Play, options: Arguments): Cast<T> {
  const cast = { caster: options.character(), spell: options.spell(), options }
  const game = casterGame(play, cast.caster)
  if (cast.spell.game !== game.id) refuse(`${cast.spell.name} is not a ${game.name} spell.`)
  return resumed(play, cast) as Cast<T>
}

export function readKnownCast<T extends GameTypes>(play: Play, options: Arguments): Cast<T> {
  const cast = readCast<T>(play, options)
  return cast.caster.spells[cast.spell.id] ? cast : refuse(`${cast.caster.name} does not know ${cast.spell.name}.`)
}

/** A spell can be aimed at another by name, and its entry must then keep that one's secret. */
export function aimedAt(world: World, targets: Target[]): Subject[] {
  return targets.map(({ id, name }) => {
    const isNamed = (effect: Effect) => effect.kind === 'spell' && fold(effect.name).startsWith(fold(name))
    const effects = id ? [] : allEffects(world).filter(isNamed)
    return { name, id: id ?? (effects.find(({ shown }) => shown === 'nothing') ?? effects[0])?.id }
  })
}

/** Heads the entry, applies the rules' refusal and gives the preview its odds. */
export function openCast(play: Play, cast: Cast, doing: string, assessment = assess(play, cast)): void {
  const { caster, spell, options } = cast
  const targets = options.targets()
  const alias = casterGame(play, caster)
    .aliasesOf?.(spell)
    .find(({ args }) => Object.keys(args).every((key) => options.raw[key] === args[key]))
  headline(
    play,
    'cast',
    say`${caster} ${doing} ${spell}${alias ? ` as ${alias.name}` : ''}`,
    caster,
    aimedAt(play, targets),
  )
  Object.assign(play.heading, { spell: spell.name, spellId: spell.id })
  enforce(play, absence(play, caster) ?? assessment.refusal, options)

  const { check } = assessment
  if (check) play.hints.push(`${check.roll} · ${wordOdds(check)}`)
  const strangers = targets.filter(({ id }) => !id)
  if (play.previewing && strangers.length > 0) play.hints.push(say`Not on the board, so only logged: ${strangers}`.text)
  disturb(play, caster)
}

export function* castSpell(play: Play, asGiven: Cast): Procedure {
  const { caster, spell, options } = asGiven
  const targets = yield* targetsOf(play, spell, options.targets())
  const cast = { caster, spell, options: options.withTargets(targets) }
  // More targets can make a spell harder, so the same dice are judged again for each count of them.
  const assessment = yield* asItStands(`cast ${caster.id} ${Math.max(1, targets.length)}`, assess(play, cast))
  openCast(play, cast, 'casts', assessment)
  if (assessment.check) {
    const { sum, success } = assessment.check
    const terms = sum.terms.map(({ label, value }): [string, number] => [label, value])
    play.heading.chance = Math.round(success * 1e4) / 1e4
    record(play, { type: 'sum', label: sum.label, total: sum.total, terms }, cast.caster)
  }
  yield* casterGame(play, cast.caster).cast(play, cast, assessment)
  const { tone, label } = play.heading.outcome ?? {}
  const critical = assessment.check?.odds.find((odds) => odds.label === label && (tone === 'great' || tone === 'dire'))
  if (critical) play.heading.criticalChance = Math.round(critical.chance * 1e4) / 1e4
  if (tone === 'good' || tone === 'great') yield* offerSpellDice(play, caster, spell)
  else if (targets.length === 0) yield* retractOffer('apply')
}

/** Gives the cast its outcome. One that works restarts any deadline that a cast holds off. */
export function conclude(play: Play, caster: Character, label: string, tone: Tone): void {
  play.heading.outcome = { label, tone }
  if (tone !== 'good' && tone !== 'great') return
  for (const effect of allEffects(play)) {
    if (!effect.tick?.castRestarts || !sitsOn(effect, caster)) continue
    effect.tick.next = play.state.clock + effect.tick.every
    note(play, say`The deadline of ${effect} starts again`, caster)
  }
}

const castParams = (game: Game): Param[] => game.castOptions.map((option) => ({ ...option, game: game.id }))

export const castVerb = (games: readonly Game[]): Verb => ({
  name: 'cast',
  title: 'Cast a spell',
  group: 'Casting',
  summary: 'Casts a spell. The word “cast” may be left out; without dice, it asks for them.',
  example: 'cast Tom Web on Orc : 2 5 7 9 10',
  rolls: true,
  params: [WHO, KNOWN_SPELL, ...games.flatMap(castParams), ANYWAY],
  run: (play, args) => castSpell(play, readCast(play, args)),
})
