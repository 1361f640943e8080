import { action, formAction, type Args } from '../../../../shared/commands'
import type { Panel } from '../../../../shared/views'
import { Arguments } from '../../engine/arguments'
import { choose } from '../../engine/asking'
import { carryOut, cannotCast, enforce, openCast, readCast } from '../../magic/casting'
import { endEffect, startEffect } from '../../time/effects'
import type { Cast, Verb } from '../../model/game'
import { ANYWAY, keyword, KNOWN_SPELL, optional, WHO } from '../../engine/params'
import { announce, isHidden, note, refuse, secretly, type Play, type Procedure, type World } from '../../engine/play'
import { allEffects, cannotAct, characterOf } from '../../model/sheet'
import type { Character, Effect } from '../../model/state'
import { CAST_OPTIONS } from './cast'
import { rollPool } from './pool'
import { ID, levelOf, VERB } from './sheet'
import { pendingOf, poolOf } from './wounds'

const INITIATIVE = { min: 0, max: 30 }

/** Highest first, and ties in the order begun. */
function inTurn(world: World, tag: 'begun' | 'initiative'): Effect[] {
  const pending = pendingOf(world, tag)
  return allEffects(world)
    .filter((effect) => pending.includes(effect))
    .toSorted((a, b) => Number(b.data.turn) - Number(a.data.turn))
}

function* rollInitiative(play: Play, mage: Character): Procedure<number> {
  const count = poolOf(mage, 'wits', 'alertness')
  return (yield* rollPool(play, { who: mage, label: 'Wits + Alertness for initiative', count, difficulty: 6 }))
    .successes
}

/** The cast as it was begun, with any options given later. */
export function castOf(world: World, begun: Effect, later: Args = {}): Cast {
  const options = new Arguments(world, { ...begun.data, ...later, who: begun.owner ?? '', spell: begun.spell ?? '' })
  return { caster: options.character(), spell: options.spell(), options }
}

export function abandon(play: Play, begun: Effect): void {
  note(play, `abandons ${begun.name}, at no cost`, characterOf(play, begun.owner))
  endEffect(play, begun)
}

const begunBy = (play: Play, mage: Character) =>
  pendingOf(play, 'begun', mage)[0] ?? refuse(`${mage.name} has not begun a spell.`)

function* resolveOnTheWay(play: Play, cast: Cast): Procedure {
  const { heading, hints } = play
  play.hints = []
  const first = play.events.length
  yield* secretly(play, isHidden(cast.caster), carryOut(play, cast))
  const { title, outcome, secret } = play.heading
  play.events.splice(first, 0, { type: 'note', text: `${title}: ${outcome?.label}`, ...(secret && { secret }) })
  Object.assign(play, { heading, hints })
}

/** A round is over once the clock moves, so each begun cast is rolled or abandoned first. */
export function* closeRound(play: Play): Procedure {
  for (const begun of inTurn(play, 'begun')) {
    if (!play.state.effects[begun.id]) continue
    const cast = castOf(play, begun)
    const options = [
      { id: 'roll', label: 'Roll it' },
      { id: 'abandon', label: 'Abandon it' },
    ]
    const able = !cannotCast(play, cast.caster) && poolOf(cast.caster, 'int', 'spellcasting') > 0
    if (able && (yield* choose(`${cast.caster.name} is still casting ${begun.name}.`, options)) === 'roll')
      yield* resolveOnTheWay(play, cast)
    else abandon(play, begun)
  }
  for (const initiative of pendingOf(play, 'initiative')) endEffect(play, initiative)
}

export function turnOrder(world: World): Panel | undefined {
  const items = [...inTurn(world, 'initiative'), ...inTurn(world, 'begun')]
    .toSorted((a, b) => Number(b.data.turn) - Number(a.data.turn))
    .map(({ id, name, owner = '', tags, data }) => {
      const mage = characterOf(world, owner)?.name
      const who = { who: owner }
      const hurt = Number(data.taken) > 0 ? `, +${data.taken} for wounds` : ''
      return tags.includes('begun')
        ? {
            id,
            lead: String(data.turn),
            text: `${mage}’s ${name}${hurt}`,
            actions: [action('Roll', 'resolve', who), action('Abandon', 'abandon', who)],
          }
        : { id, lead: String(data.turn), text: `${mage} acts`, actions: [formAction('Begin…', 'begin', who)] }
    })
  return items.length > 0 ? { title: 'Comes off next', items } : undefined
}

export const combatVerbs: Verb[] = [
  {
    ...VERB,
    name: 'initiative',
    title: 'Initiative',
    summary: 'Rolls Wits + Alertness for this round, or takes the number after “at”.',
    example: 'initiative Tom at 4',
    rolls: true,
    params: [WHO, keyword('at', 'Initiative, if already rolled', 'number', INITIATIVE), ANYWAY],
    *run(play, args) {
      const mage = args.character()
      announce(play, 'action', `${mage.name} takes initiative`, mage)
      enforce(play, cannotAct(play, mage), args)
      const turn = args.number('at') ?? (yield* rollInitiative(play, mage))
      play.heading.title = `${mage.name} acts on ${turn}`
      for (const old of pendingOf(play, 'initiative', mage)) endEffect(play, old)
      startEffect(play, {
        name: 'Initiative',
        kind: 'pending',
        owner: mage.id,
        game: ID,
        ends: 'scene',
        tags: ['initiative'],
        data: { turn },
      })
    },
  },
  {
    ...VERB,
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
      const cast = readCast(play, args)
      const { caster, spell } = cast
      const [already] = pendingOf(play, 'begun', caster)
      if (already) refuse(`${caster.name} is still casting ${already.name}. Resolve or abandon that first.`)
      openCast(play, cast, 'begins')
      play.heading.kind = 'action'
      const [known] = pendingOf(play, 'initiative', caster)
      const initiative = args.number('at') ?? (known ? Number(known.data.turn) : yield* rollInitiative(play, caster))
      if (known) endEffect(play, known)
      const turn = initiative - levelOf(spell)
      note(play, `Begun on ${initiative}, and comes off on ${turn}`, caster)
      const chosen = [...CAST_OPTIONS, ANYWAY].flatMap(({ key, type }) =>
        args.has(key) ? [[key, type === 'targets' ? args.list(key) : (args.number(key) ?? args.flag(key))]] : [],
      )
      const data = { ...Object.fromEntries(chosen), turn, taken: 0 }
      startEffect(play, {
        name: spell.name,
        kind: 'pending',
        owner: caster.id,
        game: ID,
        spell: spell.id,
        ends: 'scene',
        tags: ['begun'],
        data,
      })
    },
  },
  {
    ...VERB,
    name: 'resolve',
    title: 'Roll a begun cast',
    summary: 'Rolls a begun spell: that caster’s, or the next to come off.',
    example: 'resolve Tom 2 5 7 9 10',
    rolls: true,
    params: [optional('who', 'Caster', 'character'), ANYWAY],
    run(play, args) {
      const begun = args.has('who')
        ? begunBy(play, args.character())
        : (inTurn(play, 'begun')[0] ?? refuse('No spell has been begun.'))
      return carryOut(play, castOf(play, begun, args.raw))
    },
  },
  {
    ...VERB,
    name: 'abandon',
    title: 'Abandon a begun cast',
    summary: 'Drops a begun spell, at no cost.',
    example: 'abandon Tom',
    params: [WHO],
    run(play, args) {
      const mage = args.character()
      const begun = begunBy(play, mage)
      announce(play, 'action', `${mage.name} abandons ${begun.name}`, mage)
      endEffect(play, begun)
    },
  },
]
