import type { Values } from '../../../shared/fields'
import { listOf } from '../../../shared/text'
import { change, setKnown } from './changes'
import { casterGame } from '../magic/casting'
import { addCharacter, checkName, setValues } from './characters'
import { endEffect, release } from '../time/effects'
import { gameOf, type Verb } from '../model/game'
import { damage, heal } from './harm'
import { ANYWAY, keyword, optional, param, WHO } from '../engine/params'
import { alreadyTold, announce, isHidden, note, record, refuse, type Play } from '../engine/play'
import { allEffects, cannotAct, fieldsOf, is, isPresent, stat } from '../model/sheet'
import type { Character } from '../model/state'
import { checkLearnable } from '../magic/study-verbs'

const group = 'The party'
const AMOUNT = param('amount', 'Amount', 'number', { min: 1 })
const AGGRAVATED = keyword('aggravated', 'Aggravated', 'flag', { words: ['agg', 'aggravated'] })

const presence = (name: string, title: string, summary: string, away: boolean): Verb => ({
  name,
  title,
  group,
  summary,
  example: `${name} Borin`,
  params: [WHO],
  run(play, args) {
    const character = args.character()
    if (is(character, 'away') === away) refuse(`${character.name} is ${away ? 'already' : 'not'} away.`)
    announce(play, 'party', `${character.name} is ${away ? 'away' : 'back'}`, character)
    alreadyTold(play, () => change(play, character, 'away', away))
    if (away)
      for (const effect of allEffects(play))
        if (effect.kind === 'pending' && effect.owner === character.id) endEffect(play, effect)
  },
})

const fate = (name: string, title: string, dead: boolean): Verb => ({
  name,
  title,
  group: 'Overrides',
  summary: dead ? 'Declares a character dead.' : 'Brings back a character who is dead or lost.',
  example: `${name} Mira`,
  params: [WHO],
  run(play, args) {
    const character = args.character()
    announce(play, 'override', `${character.name} ${dead ? 'dies' : 'is brought back'}`, character)
    alreadyTold(play, () => setValues(play, character, dead ? { dead } : { dead, lost: false }))
    if (play.events.length === 0) refuse(`${character.name} is ${dead ? 'already' : 'not'} dead.`)
  },
})

const wound = (name: 'hurt' | 'heal', title: string, summary: string): Verb => ({
  name,
  title,
  group,
  summary,
  aliases: name === 'hurt' ? ['damage'] : [],
  example: name === 'hurt' ? 'hurt Tom 1 agg' : 'heal Tom 2',
  params: [WHO, AMOUNT, AGGRAVATED],
  *run(play, args) {
    const character = args.character()
    const harm = { amount: args.number('amount') ?? 0, aggravated: args.flag('aggravated') }
    if (!isPresent(character)) refuse(cannotAct(play, character) ?? '')
    const amount = `${harm.amount}${harm.aggravated ? ' aggravated' : ''}`
    announce(play, 'action', `${character.name} ${name === 'hurt' ? 'takes' : 'heals'} ${amount} damage`, character)
    if (name === 'hurt') return yield* damage(play, character, harm)
    heal(play, character, harm)
    if (play.events.length === 0) note(play, 'There was no such damage to heal', character)
  },
})

/** The numbers worth a mention: the first, the resources, and those that the GM chose. */
function wordSheet(play: Play, character: Character, given: Values): string {
  const numbers = fieldsOf(play, character).filter(
    ({ type, running, key }) => type === 'number' && !running && !key.startsWith('max '),
  )
  // A form sends every field, so there only a number off its default shows a choice.
  const typed = !numbers.every(({ key }) => key in given)
  return numbers
    .filter(
      ({ key, default: usual }, index) =>
        index === 0 || key.startsWith('max') || stat(character, key) !== usual || (typed && key in given),
    )
    .map(({ key, label }) => `${label.replace(/^Max /, '')} ${stat(character, key)}`)
    .join(', ')
}

export const partyVerbs: Verb[] = [
  {
    name: 'add',
    title: 'Add a character',
    group,
    summary: 'Adds a caster, or with no game a non-caster. Fields left out take defaults; “npc” makes an NPC.',
    example: 'add Borin hp 12',
    params: [
      param('name', 'Name', 'name'),
      optional('game', 'Game', 'game'),
      optional('values', 'Numbers', 'values', { of: 'caster' }),
    ],
    run(play, args) {
      const character = addCharacter(play, args.text('name'), args.text('game') || null, args.values('values'))
      const game = gameOf(play, character)
      const side = is(character, 'npc') ? 'enters as an NPC' : 'joins the party'
      announce(play, 'party', `${character.name} ${side}`, character)
      const sheet = wordSheet(play, character, args.values('values'))
      note(play, [game?.name ?? 'Non-caster', sheet].filter(Boolean).join(': '), character)
      game?.afterSet?.(play, character, Object.keys(character.values))
    },
  },
  {
    name: 'set',
    aliases: ['edit'],
    title: 'Edit a character',
    group: 'Overrides',
    summary: 'Sets any of a character’s numbers, conditions, equipment or name by hand.',
    example: 'set Tom willpower 2',
    params: [WHO, param('values', 'What to set', 'values', { of: 'caster' })],
    run(play, args) {
      const character = args.character()
      const { name = character.name, ...values } = args.values('values')
      const renamed = String(name).trim()
      const wasSecret = isHidden(character)
      if (renamed !== character.name) {
        checkName(play, renamed, character)
        record(play, { type: 'change', label: 'Name', from: character.name, to: renamed })
        character.name = renamed
      }
      setValues(play, character, values)
      if (play.events.length === 0) note(play, 'Everything was already so', character)
      announce(play, 'override', `${character.name} is set by hand`, character)
      if (wasSecret) play.heading.secret = true
    },
  },
  wound('hurt', 'Deal damage', 'Deals damage by the character’s own game’s rules.'),
  wound('heal', 'Heal', 'Heals damage.'),
  {
    name: 'level',
    title: 'Level up',
    group,
    summary: 'Raises a caster by one level, with any spells gained known at once.',
    example: 'level Mira Adhere',
    params: [WHO, optional('spells', 'Spells gained', 'spells', { of: 'unknown' }), ANYWAY],
    run(play, args) {
      const caster = args.character()
      const { levelField } = casterGame(play, caster)
      const spells = args.spells('spells')
      const gains = spells.length > 0 ? ` and gains ${listOf(spells.map(({ name }) => name))}` : ''
      announce(play, 'party', `${caster.name} levels up${gains}`, caster)
      setValues(play, caster, { [levelField]: stat(caster, levelField) + 1 })
      for (const spell of spells) {
        checkLearnable(play, caster, spell, args)
        alreadyTold(play, () => setKnown(play, caster, spell, true))
      }
    },
  },
  presence('away', 'Mark as away', 'Takes an absent player’s character off the board.', true),
  presence('back', 'Bring back', 'Returns them to the board.', false),
  {
    name: 'remove',
    title: 'Remove a character',
    group,
    summary: 'Removes a character and their effects from the campaign. The log keeps their deeds.',
    example: 'remove Borin',
    params: [WHO],
    run(play, args) {
      const character = args.character()
      announce(play, 'party', `${character.name} leaves the campaign`, character)
      for (const effect of allEffects(play)) {
        const target = effect.targets.find(({ id }) => id === character.id)
        if (effect.owner === character.id) endEffect(play, effect)
        else if (target) release(play, effect, target)
      }
      delete play.state.characters[character.id]
    },
  },
  fate('kill', 'Declare dead', true),
  fate('revive', 'Revive', false),
]
