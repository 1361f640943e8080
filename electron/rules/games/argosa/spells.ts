import { starterSpells, type SpellOutline } from '../../kit'
import { ID, SPELL_FIELDS } from './sheet'

export type Outlined = Partial<SpellOutline> & { doubles?: string }

export const outline = (
  name: string,
  range: string,
  text: string,
  great: string,
  { doubles = 'nothing', ...rest }: Outlined = {},
): SpellOutline => ({
  name,
  range,
  text,
  values: { great, doubles },
  ...rest,
})

export const SPELLS = starterSpells(ID, SPELL_FIELDS, 'spellwarden', [
  outline(
    'Borrowed Face',
    'Self',
    'You wear the face and voice of someone you have touched. While you do, their own face goes numb.',
    'It lasts twice as long.',
    {
      duration: '1 hour',
      doubles: 'duration',
      tags: ['illusion'],
    },
  ),
  outline(
    'Grave Candle',
    'Touch',
    'A finger bone burns with a green flame that only your companions can see. It leans towards the nearest dead.',
    'It burns twice as long.',
    {
      duration: '2 hours',
      doubles: 'duration',
      numbers: ['Light: 30 ft'],
      tags: ['outlasts'],
    },
  ),
  outline(
    'Hornet Word',
    'Far',
    'You say a word with a sting in it. It flies, buzzing, into the ear of one foe.',
    'Twice the damage dice.',
    { damage: '2d6', doubles: 'damage' },
  ),
  outline(
    'Tide of Sleep',
    'Close',
    'Grey water that is not there rises to the knee, and the unwary lie down in it.',
    'They sleep twice as long, and tell one secret as they dream.',
    {
      duration: '10 minutes',
      doubles: 'duration',
      numbers: ['Creatures: 3'],
      save: 'negates',
      tags: ['paralysis'],
    },
  ),
  outline(
    'Leech’s Bargain',
    'Touch',
    'A black leech drinks the wound out of a friend, then crawls off to give it to someone else.',
    'Twice the healing dice.',
    {
      damage: '1d8+level',
      doubles: 'damage',
      tags: ['heals'],
    },
  ),
  outline(
    'Crow’s Errand',
    'Self',
    'Your left eye becomes a crow and flies where you will. Wear a patch until it comes home.',
    'It can also carry a small thing, or speak ten words.',
    { duration: '30 minutes' },
  ),
  outline(
    'Rust Psalm',
    'Close',
    'One piece of iron no larger than a gate ages a century while you hum.',
    'It spreads to all the iron touching it.',
  ),
  outline(
    'Wall of Whispers',
    'Close',
    'A line of muttering air stops arrows and rumours alike. Whoever crosses hears what their friends say of them.',
    'It stands twice as long.',
    {
      duration: '5 rounds',
      doubles: 'duration',
      numbers: ['Length: 30 ft'],
    },
  ),
  outline(
    'Phantom Host',
    'Far',
    'Torches, hoofbeats and the smell of horses: a company of soldiers seems to be just out of sight.',
    'The host may step into plain view.',
    {
      duration: '10 minutes',
      tags: ['illusion'],
    },
  ),
  outline(
    'Salt Circle',
    'Touch',
    'Nothing dead, summoned or invisible can cross the ring while it is unbroken.',
    'It holds twice as long.',
    {
      duration: '4 hours',
      doubles: 'duration',
      numbers: ['Radius: 10 ft'],
      tags: ['outlasts'],
    },
  ),
  outline(
    'Eel’s Gift',
    'Touch',
    'The target breathes water, and slips through any gap that their head fits.',
    'A second creature shares it.',
    { duration: '1 hour' },
  ),
  outline(
    'The Unblinking Star',
    'Far',
    'A star that is on no chart opens overhead and looks at your enemies. Their shadows catch fire.',
    'Twice the damage dice.',
    {
      damage: '3d6',
      save: 'half',
      doubles: 'damage',
      numbers: ['Radius: 10 ft'],
    },
  ),
])
