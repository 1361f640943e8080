import { starterSpells, type SpellOutline } from '../../kit'
import { ID, SPELL_FIELDS } from './sheet'

type Rest = Partial<SpellOutline> & { resist?: string; reverse?: string }

const atLevel =
  (level: number) =>
  (
    name: string,
    range: string,
    duration: string,
    text: string,
    { resist = 'none', reverse = '', ...rest }: Rest = {},
  ): SpellOutline => ({
    name,
    range,
    duration,
    text,
    values: { level, resist, reverse },
    ...rest,
  })

const [first, second, third] = [atLevel(1), atLevel(2), atLevel(3)]
const SELF = 'Caster only'

export const SPELLS = starterSpells(ID, SPELL_FIELDS, 'book', [
  first(
    'Charm Person',
    '30 ft',
    'succ days',
    'The victim takes the caster for a dear friend and finds their ideas sensible, short of self-harm or betraying their own nature.',
    { resist: 'willpower' },
  ),
  first(
    'Detect Magic',
    'succ*10 ft',
    'scene',
    'Magic nearby can be felt. More successes tell how strong it is; none tell what kind.',
  ),
  first(
    'Floating Disk',
    SELF,
    '1 day',
    'A hovering platter, about 2 ft in radius, carries loads and keeps within 6 ft.',
    { numbers: ['Strength: succ'] },
  ),
  first(
    'Hold Portal',
    'Touch',
    'permanent',
    'A door takes that much more strength to force. Breaking it down ends the spell.',
    { numbers: ['Strength: succ'], tags: ['lock'] },
  ),
  first(
    'Light',
    'Touch',
    'succ hours',
    'A globe bright enough to read by. Set on a creature, it blinds unless resisted.',
    {
      resist: 'willpower',
      reverse: 'Dark',
      numbers: ['Radius: succ*10 ft'],
      tags: ['scene-or-longer', 'blinds'],
    },
  ),
  first(
    'Magic Missile',
    '60 ft',
    'instant',
    'A shining bolt deals normal damage. It must hit (Perception + Alertness, difficulty 4), can be dodged (8), and can be soaked.',
    {
      resist: 'stamina',
      damage: 'succ+2',
      tags: ['missile'],
    },
  ),
  first(
    'Protection from Evil',
    SELF,
    'scene',
    'Attack and damage rolls against the caster are harder. Charmed, undead and constructed foes cannot close to melee, but may shoot or cast.',
    {
      numbers: ['Difficulty to harm raised by: succ'],
      tags: ['ward'],
    },
  ),
  first('Read Languages', SELF, 'scene', 'The caster gains skill in one language that they pick.', {
    numbers: ['Language points: succ'],
  }),
  first('Shield', SELF, 'scene', 'The caster soaks damage with more dice.', {
    numbers: ['Extra soak dice: succ'],
    tags: ['soak'],
  }),
  first('Ventriloquism', 'succ*10 ft', 'scene', 'The caster’s voice comes from somewhere else in range.'),

  second(
    'Continual Light',
    '120 ft',
    'permanent',
    'A lasting globe, clear but weaker than the sun. Set on a creature, it blinds unless resisted.',
    {
      resist: 'willpower',
      reverse: 'Continual Dark',
      numbers: ['Diameter: succ*10 ft'],
      tags: ['blinds'],
    },
  ),
  second(
    'Detect Evil',
    'succ*10 ft',
    'scene',
    'The caster feels, with no outward sign, whoever nearby means them ill.',
    { resist: 'arcane', tags: ['on-caster'] },
  ),
  second(
    'Detect Invisible',
    'Touch',
    'scene',
    'For the caster alone, each invisibility counts as that many successes weaker.',
    { tags: ['sees-invisible'] },
  ),
  second(
    'ESP',
    SELF,
    'scene',
    'The caster hears a victim’s thoughts, and is at +2 difficulty for that victim to hit. A victim who notices may resist.',
    {
      resist: 'willpower',
      tags: ['mind-reading', 'on-caster'],
    },
  ),
  second(
    'Invisibility',
    'Touch',
    'scene',
    'One success hides from all but a keen observer; two, until a sudden or noisy move; three, until something like a fight.',
    {
      resist: 'willpower',
      tags: ['invisibility', 'willing'],
    },
  ),
  second(
    'Knock',
    'Touch',
    'instant',
    'Each lock takes one success and a bar two. Against Hold Portal or a Wizard Lock, the successes come off its strength.',
    {
      numbers: ['Locks: succ'],
      tags: ['unlocks'],
    },
  ),
  second(
    'Levitate',
    'Touch',
    'succ hours',
    'The target rises, sinks or hangs in the air, steered by the caster or, if willing, by themselves. A Wits roll sets the speed.',
    { resist: 'willpower', tags: ['willing'] },
  ),
  second(
    'Locate Object',
    SELF,
    '6 turns',
    'Points to an ordinary thing that the caster can picture. One-of-a-kind things escape it.',
    { numbers: ['Reach: succ*60 ft'] },
  ),
  second(
    'Mirror Image',
    SELF,
    'scene',
    'Perfect doubles line up beside the caster and copy each move and word. A hit destroys one.',
    { numbers: ['Images: succ'], tags: ['images'] },
  ),
  second(
    'Phantasmal Force',
    '60 ft',
    'succ days',
    'An illusion for eye, ear and hand, which breaks when walked through. Only Perception above its strength earns a roll against it.',
    { tags: ['illusion'] },
  ),
  second('Web', 'succ*10 ft', '1 day', 'Sticky strands fly out and snare what they meet.', {
    resist: 'dodge',
    tags: ['area'],
    numbers: ['Strength: succ', 'To escape: succ', 'To break through: succ*2'],
  }),

  third(
    'Clairvoyance',
    'succ*30 ft',
    'scene',
    'The caster borrows the sight of someone in range. It takes Awareness 3 to resist.',
    { resist: 'willpower', tags: ['needs-awareness'] },
  ),
  third(
    'Dispel Magic',
    '100 ft',
    'instant',
    'Strips successes, for good, from a spell that someone else cast. With none left, it is gone.',
    { numbers: ['Cancels: succ'], tags: ['dispels'] },
  ),
  third('Fireball', 'succ*40 ft', 'instant', 'A knot of fire flies to its mark and bursts over everyone near.', {
    resist: 'stamina',
    damage: 'succ*3',
    numbers: ['Radius: 30 ft'],
  }),
  third(
    'Fly',
    'Touch',
    'succ hours',
    'The target flies at a speed set by their Wits, and drifts when their mind is elsewhere.',
  ),
  third(
    'Haste',
    '240 ft',
    '1 hour',
    'Those chosen move twice as fast, and get two actions wherever they would have had one.',
    {
      numbers: ['Creatures: succ'],
      tags: ['scene-or-longer', 'one-per-success'],
    },
  ),
  third('Hold Person', '180 ft', 'succ rounds', 'Paralyses one to four creatures. Reversed, it ends any paralysis.', {
    resist: 'willpower',
    reverse: 'Free Person',
    tags: ['per-target', 'paralysis'],
  }),
  third('Infravision', 'Touch', '1 day', 'The target sees warmth and chill.', {
    numbers: ['Perception by heat: succ'],
  }),
  third(
    "Invisibility 10' radius",
    'succ*10 ft',
    'permanent',
    'Hides one whole object, or those chosen within 10 ft of its centre. Whoever strays outside stays visible.',
    { tags: ['invisibility'] },
  ),
  third(
    'Lightning Bolt',
    'succ*30 ft',
    'instant',
    'A stroke of lightning harms all in its path, and does not rebound.',
    { resist: 'stamina', damage: 'succ*3' },
  ),
  third(
    "Protection from Evil 10'",
    SELF,
    'scene',
    'Protection from Evil, shared with chosen friends who start within 10 ft. Whoever strays outside loses it for good.',
    {
      numbers: ['Difficulty to harm raised by: succ'],
      tags: ['ward'],
    },
  ),
  third(
    'Protection from Normal Missiles',
    '30 ft',
    'scene',
    'Ordinary arrows and stones find the target harder to hit.',
    { numbers: ['Difficulty to hit raised by: succ'] },
  ),
  third('Water Breathing', '30 ft', '1 day', 'Those chosen can breathe in sea, river or swamp.', {
    numbers: ['Creatures: succ'],
    tags: ['one-per-success'],
  }),
])
