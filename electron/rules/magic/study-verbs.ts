import { defaultsOf, type Values } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { fold } from '../../../shared/text'
import type { Arguments } from '../engine/arguments'
import { ANYWAY, keyword, optional, param, WHO } from '../engine/params'
import { say } from '../engine/phrase'
import { refuse, type Play } from '../engine/play'
import { alreadyTold, enforce, headline } from '../engine/recording'
import { cannotAct } from '../model/conditions'
import { afterChange, valueProblem } from '../model/fields'
import { gameById, type Verb } from '../model/game'
import { allEffects, asTarget } from '../model/sheet'
import type { Character } from '../model/state'
import { formatSeconds } from '../notation/duration'
import { setKnown } from '../party/changes'
import { secondsGiven } from '../party/rolling'
import { endEffect, startEffect } from '../time/effects'
import { casterGame } from './casting'
import { saveSpells } from './library'
import { commonSpellFields, type Draft } from './library-checks'
import { SAVE_FIELD } from './saves'
import { BLANK_SPELL } from './starter'

const group = 'Spells'

export function checkLearnable(play: Play, caster: Character, spell: Spell, args: Arguments): void {
  const game = casterGame(play, caster)
  if (spell.game !== game.id) refuse(`${spell.name} is not a ${game.name} spell.`)
  if (caster.spells[spell.id]) refuse(`${caster.name} already knows ${spell.name}.`)
  enforce(play, game.cannotLearn?.(caster, spell), args)
}

const underWay = (play: Play, caster: Character, spell: Spell) =>
  allEffects(play).filter(
    (effect) => effect.kind !== 'spell' && effect.owner === caster.id && effect.spell === spell.id,
  )

export const studyVerbs: Verb[] = [
  {
    name: 'teach',
    title: 'Teach spells',
    group,
    summary: 'Gives a caster spells, known at once.',
    example: 'teach Tom Web, Fireball',
    params: [WHO, param('spells', 'Spells', 'spells', { of: 'unknown' }), ANYWAY],
    *run(play, args) {
      const caster = args.character()
      const named = args.spells('spells')
      const fresh = named.filter(({ id }) => !caster.spells[id])
      headline(play, 'party', say`${caster} knows ${fresh}`, caster)
      for (const spell of fresh.length > 0 ? fresh : named) {
        checkLearnable(play, caster, spell, args)
        for (const study of underWay(play, caster, spell)) endEffect(play, study)
        yield* alreadyTold(play, () => setKnown(play, caster, spell, true))
      }
    },
  },
  {
    name: 'learn',
    aliases: ['study'],
    title: 'Study a spell',
    group,
    summary: 'Starts the study of a spell, for as long as the game says unless you give a time.',
    example: 'learn Tom Fly for 2w',
    rolls: true,
    params: [
      WHO,
      param('spell', 'Spell', 'spell', { of: 'unknown' }),
      keyword('for', 'Time it takes', 'span', { words: ['for', 'in'] }),
      ANYWAY,
    ],
    *run(play, args) {
      const [student, spell] = [args.character(), args.spell()]
      const game = casterGame(play, student)
      headline(play, 'action', say`${student} starts to study ${spell}`, student)
      Object.assign(play.heading, { spell: spell.name, spellId: spell.id })
      checkLearnable(play, student, spell, args)
      enforce(play, cannotAct(play, student, 'study', 'study'), args)
      if (underWay(play, student, spell).length > 0) refuse(`${student.name} is already studying ${spell.name}.`)
      const seconds =
        (yield* secondsGiven(play, args, 'for')) ??
        game.studySeconds?.(spell) ??
        refuse(`${game.name} sets no time for study. Give one.`, { line: `learn ${student.name} ${spell.name} for 7d` })
      play.hints.push(`It takes ${formatSeconds(seconds)}`)
      const study = startEffect(play, {
        name: `Studying ${spell.name}`.slice(0, LIMITS.name),
        kind: 'study',
        owner: student.id,
        game: game.id,
        spell: spell.id,
        targets: [asTarget(student)],
        ends: play.state.clock + seconds,
      })
      play.heading.about?.push(study.id)
    },
  },
  {
    name: 'forget',
    title: 'Forget spells',
    group,
    summary: 'Takes spells off a caster’s card.',
    example: 'forget Tom Web',
    params: [WHO, param('spells', 'Spells', 'spells', { of: 'known' })],
    *run(play, args) {
      const [caster, spells] = [args.character(), args.spells('spells')]
      headline(play, 'party', say`${caster} forgets ${spells}`, caster)
      for (const spell of spells) {
        if (!caster.spells[spell.id]) refuse(`${caster.name} does not know ${spell.name}.`)
        for (const effect of underWay(play, caster, spell)) endEffect(play, effect)
        yield* alreadyTold(play, () => setKnown(play, caster, spell, false))
      }
    },
  },
  {
    name: 'spell',
    title: 'Add or change a spell',
    group,
    summary: 'Adds a spell to the library, or changes the one of that name.',
    example: 'spell Ember GAME duration 10m damage 2d6',
    params: [
      param('name', 'Name', 'name'),
      param('game', 'Game', 'game'),
      optional('values', 'Numbers', 'values', { of: 'spell' }),
    ],
    run(play, args) {
      const game = gameById(play, args.text('game')) ?? refuse(`There is no game called “${args.text('game')}”.`)
      const name = args.text('name')
      const old = Object.values(play.before.spells).find(
        (spell) => spell.game === game.id && fold(spell.name) === fold(name),
      )
      const common: Values = {}
      const values = { ...defaultsOf(game.spellFields), ...old?.values }
      for (const [key, given] of Object.entries(args.values('values'))) {
        const field = [...game.spellFields, SAVE_FIELD, ...commonSpellFields()].find((each) => each.key === key)
        const value = field?.type === 'number' ? afterChange(given, old?.values[key]) : given
        const problem = field ? valueProblem(field, value) : `A ${game.name} spell has no “${key}”.`
        if (problem) refuse(problem)
        if (key in values) values[key] = value
        else common[key] = key === 'tags' && Array.isArray(value) ? value.map(fold) : value
      }
      headline(play, 'setup', old ? `${old.name} is changed in the library` : `${name} is added to the library`)
      const draft: Draft<Spell> = { ...BLANK_SPELL, name, game: game.id, ...old, ...common, values, origin: 'homebrew' }
      if (common.save === SAVE_FIELD.default) delete draft.save
      saveSpells(play, [draft])
    },
  },
]
