import { play } from './scenario'

/** A Magic User, a Cultist and three others. */
export const ARGOSA_PARTY = [
  'add Sela argosa level 3 int 15 hp 12',
  'add Aldo argosa cultist level 3 will 15 hp 14',
  'add Borin hp 20',
  'add Nix hp 11',
  'add Kesta hp 9',
  'spell Bolt argosa damage 12 save half',
  'spell Sleep argosa duration 4r save negates tags paralysis',
  'teach Sela Bolt, Sleep, Salt Circle',
  'teach Aldo Oathiron, Mercy’s Thumbprint',
]

export const argosaTable = (...lines) => play(ARGOSA_PARTY, ...lines)

export const metersOf = (game, name) =>
  Object.fromEntries(game.card(name).meters.map(({ label, value }) => [label, value]))
