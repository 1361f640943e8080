import {
  abandon,
  absence,
  action,
  ANYWAY,
  Arguments,
  asOwnEntry,
  cannotAct,
  castSpell,
  choose,
  endEffect,
  everyone,
  formAction,
  headline,
  keyword,
  KNOWN_SPELL,
  note,
  openCast,
  optional,
  optionsOf,
  readCast,
  refuse,
  say,
  WHO,
  type Args,
  type Cast,
  type Character,
  type Place,
  type Play,
  type Procedure,
  type Verb,
  type World,
} from '../../kit'
import { CAST_OPTIONS } from './cast'
import { begunBy, effectsHolding, type Holding } from './effect-data'
import { INITIATIVE, initiativeOf, rollInitiative, setInitiative, startPending } from './initiative'
import { GROUP, ID, type Mystara } from './sheet'
import { castingPool } from './wounds'

/** Highest first, and ties in the order made. */
const byTurn = <T extends Holding<'begun' | 'initiative'>>(effects: T[]) =>
  effects.toSorted((a, b) => b.data.turn - a.data.turn)

/** The cast as it was begun, with any options given later. */
export function castOf(world: World, begun: Holding<'begun'>, later: Args = {}): Cast<Mystara> {
  const options = new Arguments(world, {
    ...begun.data.options,
    ...later,
    who: begun.owner ?? '',
    spell: begun.spell ?? '',
  })
  return { caster: options.character(), spell: options.spell(), options } as Cast<Mystara>
}

const ROLL_OR_ABANDON = optionsOf({ roll: 'Roll it', abandon: 'Abandon it' })

function* rollOrAbandon(play: Play, begun: Holding<'begun'>): Procedure {
  const cast = castOf(play, begun)
  const { caster, spell } = cast
  const able = !cannotAct(play, caster, 'cast', 'casting') && castingPool(caster) > 0
  const choice = able && (yield* choose('begun', say`${caster} is still casting ${spell}.`, ROLL_OR_ABANDON))
  if (choice === 'roll') yield* asOwnEntry(play, castSpell(play, cast))
  else abandon(play, begun)
}

/** A round is over once the clock moves, so each begun cast is rolled or abandoned first. */
export function* closeRound(play: Play): Procedure {
  for (const begun of byTurn(effectsHolding(play, 'begun')))
    if (play.state.effects[begun.id]) yield* rollOrAbandon(play, begun)
  for (const initiative of effectsHolding(play, 'initiative')) endEffect(play, initiative)
}

export function leaveRound(play: Play, character: Character): void {
  for (const pending of [begunBy(play, character), initiativeOf(play, character)]) if (pending) abandon(play, pending)
}

function placeOfCharacter(world: World, who: Character): Place {
  const rank = initiativeOf(world, who)?.data.turn ?? null
  const mayBegin = rank !== null && who.caster && who.game === ID && !begunBy(world, who)
  const actions = [
    ...(mayBegin ? [formAction('Begin…', 'begin', { who: who.id })] : []),
    formAction(rank === null ? 'Initiative…' : 'Change…', 'initiative', { who: [who.id] }),
  ]
  return { id: who.id, rank, text: say`${who}`, actors: [who.id], actions }
}

function placeOfCast(world: World, begun: Holding<'begun'>): Place {
  const { caster, spell } = castOf(world, begun)
  const { turn, taken } = begun.data
  const who = { who: caster.id }
  return {
    id: begun.id,
    rank: turn,
    text: say`${caster}’s ${spell}${taken > 0 ? `, +${taken} for wounds` : ''}`,
    actors: [caster.id],
    actions: [action('Roll', 'resolve', who), action('Abandon', 'abandon', who)],
    leave: (play) => rollOrAbandon(play, begun),
  }
}

/** In a fight everyone has a place. Outside one, only those who have been given a number do. */
export function placesOf(world: World): Place[] {
  const hasPlace = (who: Character) => (world.state.fight ? !absence(world, who) : initiativeOf(world, who))
  return [
    ...everyone(world)
      .filter(hasPlace)
      .map((who) => placeOfCharacter(world, who)),
    ...effectsHolding(world, 'begun').map((begun) => placeOfCast(world, begun)),
  ]
}

const requireBegun = (play: Play, mage: Character) =>
  begunBy(play, mage) ?? refuse(`${mage.name} has not begun a spell.`)

const common = { group: GROUP, casters: true }

export const combatVerbs: Verb[] = [
  {
    ...common,
    name: 'begin',
    title: 'Begin a cast in combat',
    summary: 'Begins a spell at the caster’s initiative. It comes off at that number less its level.',
    example: 'begin Tom Web at 4',
    rolls: true,
    params: [
      WHO,
      KNOWN_SPELL,
      keyword('at', 'Initiative, or leave it to be rolled', 'number', INITIATIVE),
      ...CAST_OPTIONS.map((option) => ({ ...option, words: option.words?.filter((word) => word !== 'at') })),
      ANYWAY,
    ],
    *run(play, args) {
      const cast = readCast<Mystara>(play, args)
      const { caster, spell } = cast
      const already = begunBy(play, caster)
      if (already) refuse(`${caster.name} is still casting ${already.name}. Resolve or abandon that first.`)
      openCast(play, cast, 'begins')
      play.heading.kind = 'action'

      const known = initiativeOf(play, caster)
      const initiative = args.number('at') ?? known?.data.turn ?? (yield* rollInitiative(play, caster))
      if (play.state.fight) setInitiative(play, caster, initiative)
      else if (known) endEffect(play, known)
      const turn = initiative - spell.values.level
      note(play, `Begun on ${initiative}, and comes off on ${turn}`, caster)
      startPending(play, caster, spell.name, { kind: 'begun', turn, taken: 0, options: args.raw }, spell)
    },
  },
  {
    ...common,
    name: 'resolve',
    title: 'Roll a begun cast',
    summary: 'Rolls a begun spell: that caster’s, or the next to come off.',
    example: 'resolve Tom 2 5 7 9 10',
    rolls: true,
    params: [optional('who', 'Caster', 'character'), ANYWAY],
    run(play, args) {
      const begun = args.has('who') ? requireBegun(play, args.character()) : byTurn(effectsHolding(play, 'begun'))[0]
      return castSpell(play, castOf(play, begun ?? refuse('No spell has been begun.'), args.raw))
    },
  },
  {
    ...common,
    name: 'abandon',
    title: 'Abandon a begun cast',
    summary: 'Drops a begun spell, at no cost.',
    example: 'abandon Tom',
    params: [WHO],
    run(play, args) {
      const begun = requireBegun(play, args.character())
      const { caster, spell } = castOf(play, begun)
      headline(play, 'action', say`${caster} abandons ${spell}`, caster)
      endEffect(play, begun)
    },
  },
]
