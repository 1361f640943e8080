import { percentileTable, type Outline } from './percentile-table'
import { DDM_SLOT, REBUKE_SLOT } from './sheet'

const UNTIL_ATONED = { duration: 'permanent' }

/** Each row's width on the d100, from a god's raised eyebrow to its full attention. */
const ROWS: Outline[] = [
  [
    10,
    'Something Else Answers',
    'Your prayer goes astray, and is picked up by whatever was listening.',
    { sendsTo: DDM_SLOT.id },
  ],
  [5, 'Cold Shoulder', 'Your holy symbol frosts over, and turns its face to your chest.', { duration: '1d6 hours' }],
  [5, 'The Flock', 'Your god’s sacred birds follow you in silence, looking disappointed.', { duration: '1d4 days' }],
  [5, 'Ashes for Bread', 'Whatever you eat tastes of ash, though it feeds you well enough.', { duration: '1d3 days' }],
  [
    5,
    'Only in Scripture',
    'You can say nothing that is not a proverb of your faith. The player may invent them.',
    { duration: '1d6*10 minutes' },
  ],
  [5, 'Halo', 'You shine like a lantern, and no cloak will hide it.', { duration: '1d4 hours' }],
  [5, 'The Collection Plate', 'Your god takes an offering, and does not ask which.', { losesItem: true }],
  [
    5,
    'Confession',
    'You must tell the next stranger that you meet the worst thing you have done. It lasts until you atone.',
    UNTIL_ATONED,
  ],
  [
    5,
    'On Your Knees',
    'A hand the size of a door presses you to the floor.',
    { duration: '1d3 rounds', blocks: ['acting'] },
  ],
  [5, 'Stigmata', 'The wounds of your faith’s first martyr open on you.', { damage: '1d6' }],
  [
    4,
    'Vow of Silence',
    'You did not take it. It has been taken for you.',
    { duration: '1d6*10 minutes', blocks: ['speech'] },
  ],
  [
    4,
    'Vigil',
    'Each time that your eyes close, a bell rings inside your skull.',
    { duration: '1 day', blocks: ['sleep'] },
  ],
  [4, 'Barefoot', 'Boots, sandals and saddles burn you. You walk as a pilgrim until you atone.', UNTIL_ATONED],
  [4, 'Alms', 'Coins writhe in your hand until they are given away. It lasts until you atone.', UNTIL_ATONED],
  [
    4,
    'Out of Favour',
    'You are not the favourite any more, and you know who is.',
    { adjust: { key: 'favour', by: -1 } },
  ],
  [4, 'One Prayer Fewer', 'A blessing that you had by heart is now only a tune.', { adjust: { key: 'uses', by: -1 } }],
  [3, 'The Wrong Lamb', 'Your god hears the blessing, and has its own idea of who needs it.', { retarget: 'ally' }],
  [
    3,
    'Burning Hands',
    'You are too holy to touch, and everything that you lay hands on agrees.',
    { duration: '1d6*10 minutes', touchDamage: '1d4' },
  ],
  [
    3,
    'The Empty Throne',
    'You pray, and for the first time no one is there.',
    { duration: '1d4 hours', blocks: ['casting'] },
  ],
  [3, 'The Voice', 'Your god says one word aloud. It is “no”.', { damage: '2d6', area: 'Close range', save: 'half' }],
  [
    3,
    'The Examiner',
    'Something with six wings and a ledger is on its way to review your conduct.',
    { duration: '1d6 days', alarm: 'The Examiner arrives, and opens the ledger at your page.' },
  ],
  [
    2,
    'Graven Image',
    'You become a rather fine statue of yourself at prayer.',
    { duration: '1d6 hours', blocks: ['acting', 'sleep'], save: 'negates' },
  ],
  [2, 'Twice Displeased', 'Your god has been keeping a list. Roll twice more.', { rollAgain: 2 }],
  [
    1,
    'Anathema',
    'Your name is struck from the prayers of the faithful. No blessing answers you until you atone.',
    { ...UNTIL_ATONED, blocks: ['casting'] },
  ],
  [
    1,
    'Seen, and Loved',
    'Your god looks straight at you with all its love. Mortals are not built for it.',
    { damage: '3d6', adjust: { key: 'favour', by: 1 } },
  ],
]

export const REBUKE_TABLE = percentileTable(REBUKE_SLOT, 'Divine Rebuke', ROWS)
