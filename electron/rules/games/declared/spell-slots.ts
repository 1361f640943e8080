import type { Declaration } from '../../kit'
import { interpret } from './interpreter'

const DECLARATION: Declaration = {
  id: 'vancian',
  name: 'Spell slots',
  hue: 245,
  round: 6,
  casterNumbers: [],
  spellNumbers: [{ name: 'level', min: 0, start: 1, max: 9 }],
  pools: [{ name: 'slots', per: 'level', ceiling: '2', ownCeiling: true, refill: 'night' }],
  check: null,
  outcomes: [
    {
      name: 'Cast',
      tone: 'good',
      by: 'margin',
      from: null,
      to: null,
      steps: [{ do: 'spend', pool: 'slots', amount: '1' }, { do: 'effect' }],
    },
  ],
}

export const spellSlots = interpret(DECLARATION, {
  example: 'add Ilo vancian level 5 slots 3/2/1',
  spells: [
    {
      name: 'Candle Trick',
      text: 'You light, snuff or colour any small flame that you can see.',
      range: '30 ft',
      values: { level: 0 },
    },
    {
      name: 'Quarrel of Glass',
      text: 'A sliver of window from some other house flies true, and then is gone.',
      range: '120 ft',
      damage: '2d4+2',
      values: { level: 1 },
    },
    {
      name: 'Stitch in Time',
      text: 'A wound is as it would have been, had someone seen to it a week ago.',
      range: 'Touch',
      damage: '1d8+level',
      tags: ['heals'],
      values: { level: 1 },
    },
    {
      name: 'Pea Soup',
      text: 'A yellow fog rolls in, smelling of chimneys. No one in it can see their own hand.',
      range: '60 ft',
      duration: '10 minutes',
      numbers: ['Radius: 20 ft'],
      values: { level: 2, focus: true },
    },
    {
      name: 'Furnace Door',
      text: 'You open it, briefly, in the direction of your enemies.',
      range: '60 ft',
      damage: '(level)d6 max 10d6',
      save: 'half',
      numbers: ['Cone: 30 ft'],
      values: { level: 3 },
    },
  ],
})
