import { EFFECT, headline, isSameTarget, optional, param, refuse, say, type Verb } from '../../kit'
import { holds } from './effect-data'
import { pierceIllusion, senseInvisible } from './resistance'
import { GROUP } from './sheet'
import { weaken } from './strength'
import { canBeResisted, resistEffect } from './victims'

export const effectVerbs: Verb[] = [
  {
    group: GROUP,
    name: 'resist',
    title: 'Resist or see through',
    summary: 'A victim resists a running spell, or an observer tries to pierce an illusion or invisibility.',
    example: 'resist Web Orc',
    rolls: true,
    params: [EFFECT, param('by', 'Victim or observer', 'target')],
    *run(play, args) {
      const effect = args.effect()
      const who = args.targets('by')[0] ?? refuse('Name who resists.')
      if (!canBeResisted(effect)) refuse(`${effect.name} allows no resistance roll.`)
      headline(play, 'action', say`${who} tries to resist ${effect}`, who.id ? who : undefined)
      const isVictim = effect.data.resist !== 'none' && effect.targets.some((each) => isSameTarget(each, who))
      if (effect.tags.includes('illusion')) yield* pierceIllusion(play, effect, who)
      else if (effect.tags.includes('invisibility') && !isVictim) yield* senseInvisible(play, effect, who)
      else yield* resistEffect(play, effect, who)
    },
  },
  {
    group: GROUP,
    name: 'strike',
    title: 'Strike an image',
    summary: 'A blow lands on a mirror image, and dispels it.',
    example: 'strike Mirror Image',
    params: [EFFECT, optional('count', 'Images struck', 'number', { min: 1, max: 99 })],
    *run(play, args) {
      const effect = args.effect()
      if (!effect.tags.includes('images') || !holds(effect, 'spell')) refuse(`${effect.name} has no images to strike.`)
      headline(play, 'action', say`A blow lands on ${effect}`)
      yield* weaken(play, effect, args.number('count') ?? 1, 'struck')
    },
  },
  {
    group: GROUP,
    name: 'weaken',
    title: 'Weaken a spell',
    summary: 'Takes successes off a running spell, as when someone off the board dispels it.',
    example: 'weaken Web 2',
    params: [EFFECT, param('by', 'Successes to take off', 'number', { min: 1, max: 99 })],
    *run(play, args) {
      const effect = args.effect()
      if (!holds(effect, 'spell')) refuse(`${effect.name} has no strength to lower.`)
      headline(play, 'action', say`${effect} is weakened`)
      yield* weaken(play, effect, args.number('by') ?? 1, 'weakened')
    },
  },
]
