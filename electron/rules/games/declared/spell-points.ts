import type { Declaration } from '../../kit'
import { interpret } from './interpreter'

const DECLARATION: Declaration = {
  id: 'mana',
  name: 'Spell points',
  hue: 135,
  round: 6,
  casterNumbers: [],
  spellNumbers: [{ name: 'cost', min: 0, start: 1, max: 99 }],
  pools: [{ name: 'points', per: 'caster', ceiling: '10', ownCeiling: true, refill: 'night' }],
  check: null,
  outcomes: [
    {
      name: 'Cast',
      tone: 'good',
      by: 'margin',
      from: null,
      to: null,
      steps: [{ do: 'spend', pool: 'points', amount: 'cost' }, { do: 'effect' }],
    },
  ],
}

export const spellPoints = interpret(DECLARATION, {
  example: 'add Ona mana points 10',
  spells: [
    {
      name: 'Nudge',
      text: 'Something that weighs no more than a cat moves a few feet, as if it had thought of it.',
      range: '30 ft',
      values: { cost: 1 },
    },
    {
      name: 'Bramble Lash',
      text: 'A thorny runner whips out of the ground, and goes back in.',
      range: '30 ft',
      damage: '2d6',
      values: { cost: 2 },
    },
    {
      name: 'Green Sap',
      text: 'You share the patience of a tree. The wound closes over with a little bark.',
      range: 'Touch',
      damage: '2d4',
      tags: ['heals'],
      values: { cost: 2 },
    },
    {
      name: 'Otter’s Coat',
      text: 'Cold, wet and grasping hands all slide off the one that you touch.',
      range: 'Touch',
      duration: '1 hour',
      values: { cost: 3, focus: true },
    },
    {
      name: 'Call the Weather',
      text: 'It comes when called, like a large dog, and is about as easy to steer.',
      range: '1 mile',
      duration: '1d4 hours',
      values: { cost: 6 },
    },
  ],
})
