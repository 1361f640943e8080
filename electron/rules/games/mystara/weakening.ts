import type { Verb } from '../../model/game'
import { EFFECT, optional, param } from '../../engine/params'
import { refuse } from '../../engine/play'
import { announceEffect } from '../../time/timer-verbs'
import { VERB } from './sheet'
import { weaken } from './strength'

export const weakeningVerbs: Verb[] = [
  {
    group: VERB.group,
    name: 'strike',
    title: 'Strike an image',
    summary: 'A blow lands on a mirror image, and dispels it.',
    example: 'strike Mirror Image',
    params: [EFFECT, optional('count', 'Images struck', 'number', { min: 1, max: 99 })],
    *run(play, args) {
      const effect = args.effect()
      if (!effect.tags.includes('images') || effect.strength === undefined)
        refuse(`${effect.name} has no images to strike.`)
      announceEffect(play, 'action', `A blow lands on ${effect.name}`, effect)
      yield* weaken(play, effect, args.number('count') ?? 1, 'struck')
    },
  },
  {
    group: VERB.group,
    name: 'weaken',
    title: 'Weaken a spell',
    summary: 'Takes successes off a running spell, as when someone off the board dispels it.',
    example: 'weaken Web 2',
    params: [EFFECT, param('by', 'Successes to take off', 'number', { min: 1, max: 99 })],
    *run(play, args) {
      const effect = args.effect()
      if (effect.strength === undefined) refuse(`${effect.name} has no strength to lower.`)
      announceEffect(play, 'action', `${effect.name} is weakened`, effect)
      yield* weaken(play, effect, args.number('by') ?? 1, 'weakened')
    },
  },
]
