import type { Declaration, Row } from '../../kit'
import { interpret } from './interpreter'

const DECLARATION: Declaration = {
  id: 'rolltocast',
  name: 'Roll to cast',
  hue: 335,
  round: 6,
  casterNumbers: [{ name: 'bonus', min: -10, start: 2, max: 30 }],
  spellNumbers: [{ name: 'tier', min: 0, start: 1, max: 10 }],
  pools: [],
  check: { dice: '1d20', bonus: 'bonus', way: 'over', target: '10+tier' },
  outcomes: [
    {
      name: 'Critical Success',
      tone: 'great',
      by: 'natural',
      from: 20,
      to: 20,
      steps: [{ do: 'double' }, { do: 'effect' }],
    },
    { name: 'Success', tone: 'good', by: 'margin', from: 0, to: null, steps: [{ do: 'effect' }] },
    { name: 'Failure', tone: 'bad', by: 'margin', from: null, to: -1, steps: [{ do: 'lock', until: 'night' }] },
    {
      name: 'Critical Failure',
      tone: 'dire',
      by: 'natural',
      from: 1,
      to: 1,
      steps: [
        { do: 'lock', until: 'night' },
        { do: 'table', modifier: '' },
      ],
    },
  ],
}

const MISHAPS: Omit<Row, 'min' | 'max'>[] = [
  { name: 'Backdraft', text: 'The spell comes out the way that it went in.', damage: '1d6' },
  { name: 'Wrong Address', text: 'It works perfectly, on one of your friends.', retarget: 'ally' },
  {
    name: 'Hiccups',
    text: 'Each one is a small, bright, noisy spark. Sneaking is out of the question.',
    duration: '1d6*10 minutes',
  },
  {
    name: 'Tied Tongue',
    text: 'The words have knotted behind your teeth, and no spell will pass them.',
    duration: '1d4 rounds',
    blocks: ['casting'],
  },
  { name: 'Moths', text: 'Something in your pack has been eaten, down to the buckles.', losesItem: true },
  {
    name: 'Understudy',
    text: 'Your reflection has left to try the spell for itself. Mirrors show an empty room.',
    duration: '1d4 days',
  },
  {
    name: 'Thunderclap',
    text: 'The air slams shut where the spell should have been.',
    damage: '1d8',
    area: '15 ft',
    save: 'half',
  },
  {
    name: 'Lead Boots',
    text: 'You weigh as much as an ox, and floors have opinions about it.',
    duration: '1d6 minutes',
  },
  {
    name: 'Stopped Clock',
    text: 'Time forgets you for a moment, with your mouth open.',
    duration: '1d3 rounds',
    blocks: ['acting'],
  },
  {
    name: 'Smoulder',
    text: 'Your robes have caught, with a fire that water only annoys.',
    duration: '3 rounds',
    every: '1r',
    tickDamage: '1d4',
  },
  {
    name: 'The Owner',
    text: 'The spell was borrowed, and its owner is coming to ask for it back.',
    duration: '1d6 hours',
    alarm: 'The spell’s owner arrives.',
  },
  { name: 'Bad to Worse', text: 'Roll twice more.', rollAgain: 2 },
]

export const rollToCast = interpret(DECLARATION, {
  example: 'add Vex rolltocast bonus 2',
  mishaps: {
    name: 'Miscasts',
    dice: '1d12',
    rows: MISHAPS.map((row, index) => ({ min: index + 1, max: index + 1, ...row })),
  },
  spells: [
    {
      name: 'Pocket Sun',
      text: 'A bead of daylight hangs at your shoulder, and hides in your sleeve when you whistle.',
      range: 'Self',
      duration: '1 hour',
      numbers: ['Light: 30 ft'],
      values: { tier: 1 },
    },
    {
      name: 'Needle Rain',
      text: 'The air above one foe remembers that it was once a pine forest.',
      range: '60 ft',
      damage: '1d6+level',
      values: { tier: 1 },
    },
    {
      name: 'Borrowed Breath',
      text: 'You breathe out, and a friend breathes in the strength of it.',
      range: 'Touch',
      damage: '1d8',
      tags: ['heals'],
      values: { tier: 1 },
    },
    {
      name: 'Stay',
      text: 'One creature finds that it has always been a piece of furniture.',
      range: '30 ft',
      duration: '3 rounds',
      save: 'negates',
      tags: ['paralysis'],
      values: { tier: 2, focus: true },
    },
    {
      name: 'Door in the Wall',
      text: 'You draw a door in chalk, and it opens once.',
      range: 'Touch',
      duration: '1 minute',
      values: { tier: 3 },
    },
  ],
})
