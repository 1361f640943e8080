import { starterSpells } from '../../kit'
import { ID, SPELL_FIELDS } from './sheet'
import { outline, type Outlined } from './spells'

const blessing = (name: string, range: string, text: string, great: string, rest: Outlined = {}) =>
  outline(name, range, text, great, { ...rest, tags: ['blessing', ...(rest.tags ?? [])] })

export const BLESSINGS = starterSpells(ID, SPELL_FIELDS, 'spellwarden', [
  blessing(
    'Mercy’s Thumbprint',
    'Touch',
    'You press a wound shut as a potter closes clay. It keeps the mark of your thumb for life.',
    'Twice the healing dice.',
    {
      damage: '1d8+level',
      doubles: 'damage',
      tags: ['heals'],
    },
  ),
  blessing(
    'Shared Loaf',
    'Close',
    'You break one crust and there is enough for all your companions. It is warm, and tastes of each one’s home.',
    'Twice the healing dice.',
    {
      damage: '1d4',
      doubles: 'damage',
      tags: ['heals'],
    },
  ),
  blessing(
    'Noon at Midnight',
    'Close',
    'For one breath the sun stands over you, even underground. The dead and the damned blister in it.',
    'Twice the damage dice.',
    {
      damage: '2d6+level',
      doubles: 'damage',
      save: 'half',
      numbers: ['Radius: 15 ft'],
    },
  ),
  blessing(
    'Kneel',
    'Close',
    'You say it in your god’s voice. Those who hear fall to their knees and stay there, until they are struck.',
    'They kneel twice as long.',
    {
      duration: '1d4 rounds',
      doubles: 'duration',
      save: 'negates',
      numbers: ['Creatures: level'],
      tags: ['paralysis', 'until-hurt'],
    },
  ),
  blessing(
    'Martyr’s Mantle',
    'Touch',
    'A dead saint stands just behind your friend and takes the first 2 points of every blow, complaining softly.',
    'The saint stays twice as long.',
    {
      duration: '5 rounds',
      doubles: 'duration',
    },
  ),
  blessing(
    'Oathiron',
    'Touch',
    'A weapon swears to serve. It wounds what only magic can, and will not strike anyone who has yielded.',
    'The oath holds twice as long.',
    {
      duration: '10 minutes',
      doubles: 'duration',
    },
  ),
  blessing(
    'Last Words',
    'Touch',
    'A corpse finishes what it was saying when it died, and then answers you. It is under oath, but not in a good mood.',
    'It also names one thing that it wishes it had known.',
    {
      numbers: ['Questions: 2'],
    },
  ),
  blessing(
    'Hearth in the Wild',
    'Touch',
    'Your campfire counts as a temple. Nothing unholy enters its light unasked, and it cries out if anything tries.',
    'Everyone who sleeps by it wakes with one true dream.',
    {
      duration: '12 hours',
      numbers: ['Radius: 20 ft'],
      tags: ['outlasts'],
    },
  ),
])
