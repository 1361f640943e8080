import type { Field, Values } from '../../../shared/fields'
import type { Arguments } from '../engine/arguments'
import { ANYWAY, keyword, optional, param, WHO } from '../engine/params'
import { say } from '../engine/phrase'
import { refuse, take, type Play } from '../engine/play'
import { agreeing, alreadyTold, headline, headlineGroup, note } from '../engine/recording'
import { checkLearnable } from '../magic/study-verbs'
import { isChange } from '../model/fields'
import { gameOf, type Verb } from '../model/game'
import { poolOf } from '../model/pools'
import { allEffects, fieldOf, fieldsOf, isGone, numberOf } from '../model/sheet'
import type { Character } from '../model/state'
import { endEffect } from '../time/effects'
import { addCharacters } from './bands'
import { change, setKnown } from './changes'
import { removeCharacter, rename, setValues } from './characters'
import { feelWound } from './harm'

const group = 'The party'
const SEVERAL = param('who', 'Who', 'characters', { evenAbsent: true })

/** Those named, without the ones for whom there is nothing to do. */
function thoseNot(args: Arguments, state: string, isSo: (character: Character) => boolean): Character[] {
  const named = args.characters()
  const others = named.filter((character) => !isSo(character))
  return others.length > 0 ? others : refuse(say`${named} ${agreeing(named, 'is', 'are')} ${state}.`.text)
}

const presence = (name: string, title: string, summary: string, away: boolean): Verb => ({
  name,
  title,
  group,
  summary,
  example: `${name} Borin`,
  params: [SEVERAL],
  *run(play, args) {
    const characters = thoseNot(args, away ? 'already away' : 'not away', ({ values }) => values.away === away)
    const word = (named: Character[]) => say`${named} ${agreeing(named, 'is', 'are')} ${away ? 'away' : 'back'}`
    headlineGroup(play, 'party', characters, word)
    for (const character of characters) {
      yield* alreadyTold(play, () => change(play, character, 'away', away))
      for (const effect of away ? allEffects(play) : [])
        if (effect.kind === 'pending' && effect.owner === character.id) endEffect(play, effect)
    }
  },
})

const fate = (name: string, title: string, dead: boolean): Verb => ({
  name,
  title,
  group: 'Overrides',
  summary: dead ? 'Declares a character dead.' : 'Brings back a character who is dead or lost.',
  example: `${name} Mira`,
  params: [SEVERAL],
  *run(play, args) {
    const characters = dead
      ? thoseNot(args, 'already dead', ({ values }) => values.dead)
      : thoseNot(args, 'not dead', (character) => !isGone(character))
    const [one, several] = dead ? ['dies', 'die'] : ['is brought back', 'are brought back']
    headlineGroup(play, 'override', characters, (named) => say`${named} ${agreeing(named, one, several)}`)
    for (const character of characters)
      yield* alreadyTold(play, () => setValues(play, character, dead ? { dead } : { dead, lost: false }))
  },
})

/** The numbers worth a mention: the first, the resources, and those that the GM chose. */
function wordSheet(play: Play, character: Character, given: Values): string {
  const numbers = fieldsOf(play, character).filter(
    ({ type, running, key }) => type === 'number' && !running && !key.startsWith('max ') && key in character.values,
  )
  const isWorthIt = ({ key, default: usual, asked }: Field, index: number) =>
    index === 0 || asked || key.startsWith('max') || key in given || character.values[key] !== usual
  return numbers
    .filter(isWorthIt)
    .map(({ key, label }) => `${label.replace(/^Max /, '')} ${numberOf(character, key)}`)
    .join(', ')
}

/** Spending or regaining a resource is play. Anything else that is set by hand is an override. */
function isSpending(play: Play, character: Character, values: Values): boolean {
  return Object.entries(values).every(([key, value]) => {
    const pool = poolOf(play, character, key)
    return pool && isChange(value) && (numberOf(character, key) ?? 0) + Number(value) <= pool.ceiling(character)
  })
}

/** A step on a meter that damage falls on, in the way that damage goes. */
function isWounding(play: Play, character: Character, values: Values): boolean {
  return Object.entries(values).some(([key, value]) => {
    const pool = poolOf(play, character, key)
    return pool?.vital && isChange(value) && Math.sign(Number(value)) === (pool.rises ? 1 : -1)
  })
}

export const partyVerbs: Verb[] = [
  {
    name: 'add',
    title: 'Add a character',
    group,
    summary: 'Adds a caster, or with no game a non-caster. “npc” makes a foe, and “x3” three of them, numbered.',
    example: 'add Borin hp 12',
    params: [
      param('name', 'Name', 'name'),
      keyword('count', 'How many', 'number', { words: ['x'], min: 1, max: 50 }),
      optional('game', 'Game', 'game'),
      optional('values', 'Numbers', 'values', { of: 'caster' }),
    ],
    *run(play, args) {
      const given = args.values('values')
      const added = addCharacters(play, args.text('name'), args.text('game') || null, given, args.number('count'))
      const [first = refuse('Name a character.')] = added
      const game = gameOf(play, first)
      const arrival = first.values.npc
        ? agreeing(added, 'enters as an NPC', 'enter as NPCs')
        : agreeing(added, 'joins the party', 'join the party')
      headline(play, 'party', say`${added} ${arrival}`, first)
      play.heading.added = added.map(({ id }) => id)
      for (const character of added) yield* take(game?.afterSet?.(play, character, Object.keys(character.values)))
      note(
        play,
        [first.caster ? game?.name : 'Non-caster', wordSheet(play, first, given)].filter(Boolean).join(': '),
        first,
      )
    },
  },
  {
    name: 'set',
    aliases: ['edit'],
    title: 'Edit a character',
    group: 'Overrides',
    summary: 'Sets any of a character’s numbers, conditions, equipment or name. With a sign, a number is a change.',
    example: 'set Borin hp -2',
    params: [WHO, param('values', 'What to set', 'values', { of: 'caster' })],
    *run(play, args) {
      const character = args.character()
      const { name = character.name, ...values } = args.values('values')
      const [first, ...others] = Object.entries(values)
      const spending = name === character.name && first && isSpending(play, character, values)
      rename(play, character, String(name).trim())
      headline(play, spending ? 'action' : 'override', say`${character}’s sheet is changed`, character)
      if (spending && others.length === 0) {
        const [key, by] = first
        const way = Number(by) < 0 ? 'goes down' : 'goes up'
        play.heading.title = `${character.name}’s ${fieldOf(play, character, key).label} ${way} by ${Math.abs(Number(by))}`
      }
      if (isWounding(play, character, values)) feelWound(play, character)
      yield* setValues(play, character, values)
      if (play.events.length === 0) note(play, 'Everything was already so', character)
    },
  },
  {
    name: 'level',
    title: 'Level up',
    group,
    summary: 'Raises a character by one level, with any spells gained known at once.',
    example: 'level Mira Adhere',
    params: [WHO, optional('spells', 'Spells gained', 'spells', { of: 'unknown' }), ANYWAY],
    *run(play, args) {
      const [character, spells] = [args.character(), args.spells('spells')]
      const field = fieldsOf(play, character).find(({ key }) => key === gameOf(play, character)?.levelField)
      const key = field?.key ?? 'level'
      headline(
        play,
        'party',
        say`${character} levels up${spells.length > 0 ? say` and gains ${spells}` : ''}`,
        character,
      )
      yield* setValues(play, character, { [key]: key in character.values ? '+1' : 2 })
      yield* take(gameOf(play, character)?.afterLevel?.(play, character))
      for (const spell of spells) {
        checkLearnable(play, character, spell, args)
        yield* alreadyTold(play, () => setKnown(play, character, spell, true))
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
    params: [SEVERAL],
    run(play, args) {
      const characters = args.characters()
      const word = (named: Character[]) => say`${named} ${agreeing(named, 'leaves', 'leave')} the campaign`
      headlineGroup(play, 'party', characters, word)
      for (const character of characters) removeCharacter(play, character)
    },
  },
  fate('kill', 'Declare dead', true),
  fate('revive', 'Revive', false),
]
