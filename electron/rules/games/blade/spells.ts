import { starterSpells, type SpellOutline } from '../../kit'
import { ID, SPELL_FIELDS } from './sheet'

const spell = (name: string, difficulty: number, text: string, rest: Partial<SpellOutline> = {}): SpellOutline => ({
  name,
  text,
  values: { difficulty },
  ...rest,
})

export const SPELLS = [
  ...starterSpells(ID, SPELL_FIELDS, 'book', [
    spell('Adhere', 1, 'See your rulebook for what it does, and add its numbers here.'),
  ]),
  ...starterSpells(ID, SPELL_FIELDS, 'spellwarden', [
    spell(
      'Lantern Moth',
      0,
      'A moth of cold light hatches from your palm and flies wherever you point. It is drawn to liars.',
      {
        range: '60 ft',
        duration: '1 hour',
        numbers: ['Light: 20 ft'],
      },
    ),
    spell('Cinder Dart', 1, 'You flick a coal that was not there a moment ago. It sets dry things smouldering.', {
      range: '60 ft',
      damage: '2d6',
    }),
    spell('Feather Step', 1, 'You weigh as much as a wren: snow, rotten boards and pressure plates never notice you.', {
      range: 'Touch',
      duration: '10 minutes',
    }),
    spell(
      'Ask the Door',
      1,
      'A door, lid or gate tells you who last passed it. Doors are truthful, but hold grudges about being slammed.',
      {
        range: 'Touch',
        numbers: ['Questions: 2'],
      },
    ),
    spell('Second Skin', 2, 'Bark, scale or slate grows over the target, turning some of the harm from every blow.', {
      range: 'Touch',
      duration: '30 minutes',
      numbers: ['Armour: 2'],
    }),
    spell('Knit', 2, 'A wound sews itself shut with red thread. It itches for a week.', {
      range: 'Touch',
      damage: '1d6',
      tags: ['heals'],
    }),
    spell(
      'Stolen Echo',
      2,
      'You pocket any sound you have heard today, and let it out again where and when you please.',
      {
        range: '90 ft',
        duration: '10 minutes',
        tags: ['illusion'],
      },
    ),
    spell(
      'Puppet Rope',
      2,
      'A rope wakes and obeys short orders: climb, knot, trip, fetch. It is eager and not bright.',
      {
        range: '30 ft',
        duration: '10 minutes',
        numbers: ['Length: 50 ft'],
      },
    ),
    spell(
      'Winter’s Handshake',
      3,
      'Frost runs up from your grip and holds the target rigid. Any wound cracks them free.',
      {
        range: 'Touch',
        duration: '3 rounds',
        tags: ['paralysis', 'until-hurt'],
      },
    ),
    spell('Turncoat Gravity', 3, 'Choose a wall or ceiling. For those you name, that way is now down.', {
      range: '30 ft',
      duration: '1 minute',
      numbers: ['Creatures: 3'],
    }),
    spell('Thunder in a Jar', 4, 'You unstop a storm. It bursts shutters, flattens foes and is heard a mile off.', {
      range: '90 ft',
      damage: '4d6',
      numbers: ['Radius: 15 ft'],
    }),
    spell(
      'Yesterday’s Room',
      5,
      'A ruined place remembers itself. Stairs mend, fires relight and the old guards resume their posts.',
      {
        range: 'Touch',
        duration: '1 hour',
        numbers: ['Radius: 40 ft'],
      },
    ),
  ]),
]
