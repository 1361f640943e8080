import {
  abandon,
  absence,
  action,
  ANYWAY,
  Arguments,
  asOwnEntry,
  cannotAct,
  castSpell,
  characterOf,
  choose,
  endEffect,
  enforce,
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
  startEffect,
  WHO,
  type Args,
  type Cast,
  type Character,
  type Panel,
  type Play,
  type Procedure,
  type Spell,
  type Verb,
  type World,
} from '../../kit'
import { CAST_OPTIONS } from './cast'
import { begunBy, effectsHolding, type EffectData, type Holding } from './effect-data'
import { rollPool } from './pool'
import { GROUP, ID, type Mystara } from './sheet'
import { castingPool, traitPool } from './wounds'

const INITIATIVE = { min: 0, max: 30 }

/** Highest first, and ties in the order made. */
const byTurn = <T extends Holding<'begun' | 'initiative'>>(effects: T[]) =>
  effects.toSorted((a, b) => b.data.turn - a.data.turn)

const initiativeOf = (world: World, who: Character) =>
  effectsHolding(world, 'initiative').find(({ owner }) => owner === who.id)

function* rollInitiative(play: Play, who: Character): Procedure<number> {
  const count = yield* traitPool(play, who, 'wits', 'alertness')
  const roll = { topic: 'initiative', who, label: 'Wits + Alertness for initiative', count, difficulty: 6 }
  return (yield* rollPool(play, roll)).successes
}

function startPending(play: Play, owner: Character, name: string, data: EffectData, spell?: Spell): void {
  startEffect(play, {
    name,
    kind: 'pending',
    owner: owner.id,
    game: ID,
    ends: 'scene',
    data,
    ...(spell && { spell: spell.id }),
  })
}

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

export function turnOrder(world: World): Panel | undefined {
  const pending = byTurn([...effectsHolding(world, 'initiative'), ...effectsHolding(world, 'begun')])
  const items = pending.map(({ id, name, owner = '', data }) => {
    const mage = characterOf(world, owner)?.name
    const [who, lead] = [{ who: owner }, String(data.turn)]
    if (data.kind === 'initiative')
      return { id, lead, text: `${mage} acts`, actions: [formAction('Begin…', 'begin', who)] }
    const text = `${mage}’s ${name}${data.taken > 0 ? `, +${data.taken} for wounds` : ''}`
    return { id, lead, text, actions: [action('Roll', 'resolve', who), action('Abandon', 'abandon', who)] }
  })
  return items.length > 0 ? { title: 'Comes off next', items } : undefined
}

const requireBegun = (play: Play, mage: Character) =>
  begunBy(play, mage) ?? refuse(`${mage.name} has not begun a spell.`)

const common = { group: GROUP, casters: true }

export const combatVerbs: Verb[] = [
  {
    ...common,
    name: 'initiative',
    title: 'Initiative',
    summary: 'Rolls Wits + Alertness for this round, or takes the number after “at”.',
    example: 'initiative Tom at 4',
    rolls: true,
    params: [WHO, keyword('at', 'Initiative, if already rolled', 'number', INITIATIVE), ANYWAY],
    *run(play, args) {
      const who = args.character()
      headline(play, 'action', say`${who} takes initiative`, who)
      enforce(play, absence(play, who), args)
      const turn = args.number('at') ?? (yield* rollInitiative(play, who))
      play.heading.title = `${who.name} acts on ${turn}`
      const old = initiativeOf(play, who)
      if (old) endEffect(play, old)
      startPending(play, who, 'Initiative', { kind: 'initiative', turn })
    },
  },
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
      if (known) endEffect(play, known)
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
