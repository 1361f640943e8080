// Real tables of each game, as typed lines, for the screenshots and the window tests. Every roll is written out.

export const ARGOSA_PARTY = [
  'add Sela argosa level 5 int 17 hp 18',
  'teach Sela Borrowed Face, Crow, Grave Candle, Hornet Word, Leech, Salt Circle, The Unblinking Star, Tide of Sleep',
  'add Aldo argosa cultist level 4 will 15 hp 22',
  'teach Aldo Hearth, Kneel, Last Words, Martyr, Mercy, Noon at Midnight, Oathiron, Shared Loaf',
  'add Borin level 5 hp 34',
  'add Nix level 4 hp 21',
  'add Kesta level 4 hp 26',
]

export const MYSTARA_PARTY = [
  'add Tom mystara arete 3 int 3 spellcasting 2 willpower 6 armour 1 wits 3 alertness 2',
  'teach Tom Web, Fireball, Light, Magic Missile, Hold Person, Shield',
  'add Borin',
  'add Nix',
  'add Kesta',
]

export const BLADE_PARTY = [
  'add Mira blade mind 9 stamina 6 health 6',
  'teach Mira Adhere, Cinder Dart, Feather Step, Knit, Lantern Moth, Second Skin',
  'add Borin stamina 9 health 8',
  'add Nix stamina 7 health 6',
  'add Kesta stamina 8 health 7',
]

export const FOUR_GHOULS = ['add Ghoul x4 hp 11 npc', 'reveal Ghouls']

export const SIX_CASTERS = [
  ...BLADE_PARTY.slice(0, 2),
  ...MYSTARA_PARTY.slice(0, 2),
  'add Sela argosa level 3 int 15 hp 12',
  'teach Sela Borrowed Face, Grave Candle, Hornet Word, Tide of Sleep, Salt Circle, Rust Psalm',
  'add Oswin blade mind 10 stamina 8',
  'teach Oswin Adhere, Ask the Door, Puppet Rope, Stolen Echo, Thunder in a Jar, Turncoat Gravity',
  'add Benny mystara arete 6 int 4 spellcasting 4 willpower 8',
  'teach Benny Floating Disk, Dispel Magic, Haste, Invisibility, Mirror Image, Protection from Normal Missiles',
  'add Yevane argosa level 5 int 17 hp 21',
  'teach Yevane Crow, Eel, Leech, Phantom Host, The Unblinking Star, Wall of Whispers',
  'oswin adhere 3 4',
  'hurt Benny 2',
  'tom fireball 9 8 3 10 4',
]

/** Round 2 of a fight, as a spell lands. */
export const ARGOSA_MID_FIGHT = [
  ...ARGOSA_PARTY,
  'session start The Ossuary',
  'timer Torch 1h',
  'timer Patrol every 20m',
  '+12m',
  ...FOUR_GHOULS,
  'fight',
  'aldo martyr on Borin : 11 6',
  'hurt Ghoul 1 4',
  'next',
  'hurt Borin, Nix 7',
  'timer Paralysed 3r on Nix',
  'next',
  'sela hornet on Ghoul 2 : 12 7 5 3',
]
