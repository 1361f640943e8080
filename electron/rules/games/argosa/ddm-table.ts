import { percentileTable, type Outline } from './percentile-table'
import { DDM_SLOT } from './sheet'

/** Each row's width on the d100, from the merely odd to the dire. */
const ROWS: Outline[] = [
  [4, 'Guttering', 'Every flame nearby burns black, and gives no light.', { duration: '1d6 minutes' }],
  [4, 'Late Shadow', 'Your shadow lags a heartbeat behind you. People notice.', { duration: '1d4 days' }],
  [4, 'Curdling', 'Milk sours, bread greens and the party’s wine turns to brine.'],
  [4, 'Moth Breath', 'A pale moth escapes with each word that you say.', { duration: '1d6 hours' }],
  [4, 'Beasts Know', 'Dogs howl and horses will not bear you.', { duration: '1 day' }],
  [4, 'Frost Prints', 'You leave a trail of rime that a child could follow.', { duration: '2d6 hours' }],
  [4, 'Honest Tongue', 'You cannot lie, and find silence very hard.', { duration: '1d6*10 minutes' }],
  [4, 'The Toll', 'Something small of yours is taken in payment.', { losesItem: true }],
  [4, 'Red Tears', 'Your eyes and nose run with blood.', { damage: '1d4' }],
  [
    4,
    'Stolen Voice',
    'Your voice is somewhere else, and is saying things.',
    { duration: '1d6 minutes', blocks: ['speech'] },
  ],
  [4, 'Knotted Fingers', 'Your fingers plait themselves together.', { duration: '1d6 rounds', blocks: ['hands'] }],
  [4, 'Eye in the Palm', 'An eye opens in your hand. It is not yours, and it is curious.', { duration: '1d6 days' }],
  [4, 'Dead Bells', 'A bell tolls underground. Everything within a mile knows where you are.'],
  [4, 'Upward Rain', 'Loose things near you fall slowly towards the sky.', { duration: '2d6 rounds' }],
  [3, 'Stray Working', 'The spell finds a companion, whatever else it did.', { retarget: 'ally' }],
  [3, 'Mirror Debt', 'The spell looks back at you, whatever else it did.', { retarget: 'caster' }],
  [
    3,
    'Ill Star',
    'Somewhere a thread with your name on it frays. You lose another point of Luck.',
    { adjust: { key: 'luck', by: -1 } },
  ],
  [3, 'Eaten Page', 'Something chews at your memory, and a spell use is gone.', { adjust: { key: 'uses', by: -1 } }],
  [
    3,
    'Dark Generosity',
    'A spell use returns to you. A voice says that you may owe it.',
    { adjust: { key: 'uses', by: 1 } },
  ],
  [
    3,
    'The Watcher',
    'A tall figure stands at the foot of wherever you lie down.',
    { duration: '1 day', blocks: ['sleep'] },
  ],
  [3, 'Swimming Ink', 'Letters wriggle off any page that you look at.', { duration: '1d3 days', blocks: ['study'] }],
  [3, 'Withering Hand', 'What you touch greys and flakes.', { duration: '1d6*10 minutes', touchDamage: '1d4' }],
  [
    3,
    'Hollowed',
    'You reach for the magic and find a cold, swept room.',
    { duration: '1d4 hours', blocks: ['casting'] },
  ],
  [
    2,
    'Thorns Within',
    'A briar has taken root behind your ribs.',
    { duration: '1d4 minutes', every: '1m', tickDamage: '1d3' },
  ],
  [2, 'Black Thunder', 'A soundless clap throws everyone flat.', { damage: '2d6', area: 'Close range', save: 'half' }],
  [
    2,
    'The Hungry Spell',
    'It wants to be fed: cast again, or it feeds on you.',
    { duration: '30 minutes', every: '10m', tickDamage: '1d6', castRestartsTick: true },
  ],
  [
    2,
    'Three Knocks',
    'Something knocks on the underside of the world.',
    { duration: '1d4 rounds', alarm: 'It comes in: all elbows, and very hungry.' },
  ],
  [
    2,
    'The Collector',
    'A polite letter in your pocket names an hour.',
    { duration: '1d6 days', alarm: 'The Collector calls, and wants a year of your life or a good counter-offer.' },
  ],
  [
    2,
    'Salt Statue',
    'You stiffen to white salt. Keep out of the rain.',
    { duration: '1d6 hours', blocks: ['acting', 'sleep'] },
  ],
  [
    2,
    'The Mark',
    'Horns, gills or a second row of teeth: the player chooses, and it stays.',
    { duration: 'permanent' },
  ],
  [2, 'Cascade', 'One wrong thing wakes another. Roll twice more.', { rollAgain: 2 }],
  [1, 'Noticed', 'Something vast and old turns over, and learns your name.', { damage: '3d6', duration: 'permanent' }],
]

export const DDM_TABLE = percentileTable(DDM_SLOT, 'Dark and Dangerous Magic', ROWS)
