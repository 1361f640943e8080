import type { Row, Table } from '../../kit'
import { ID, MISHAP_SLOT } from './sheet'

const ROWS: Omit<Row, 'min' | 'max'>[] = [
  { name: 'Poof', text: 'A bank of smoke, 30 ft in every direction, hides the caster.', duration: 'scene' },
  { name: 'Hand Slipped', text: 'The spell goes off, but at a friend.', retarget: 'ally' },
  { name: 'Refraction', text: 'The spell bends back onto its caster.', retarget: 'caster' },
  {
    name: 'Nightmare',
    text: 'The caster sees something dreadful and cannot stop screaming.',
    duration: '1d3*10 seconds',
  },
  { name: 'Surge', text: 'Raw magic burns the caster, and no armour helps.', damage: '1d6' },
  { name: 'Dissolve', text: 'One belonging melts away for good.', losesItem: true },
  { name: 'Mind Drained', text: 'Too spent to work any magic.', duration: '1d6 hours', blocks: ['casting'] },
  {
    name: 'Unstable Energy',
    text: 'The caster crackles: their touch wounds, and so does going ten minutes without a successful cast.',
    duration: '1d6*10 minutes',
    every: '10m',
    tickDamage: '1d6',
    castRestartsTick: true,
    touchDamage: '1d6',
  },
  { name: 'Explosion', text: 'A blast that no armour stops catches all who stand near.', damage: '4d6', area: '30 ft' },
  { name: 'Petrify', text: 'The caster is a statue.', duration: '1d6 days', blocks: ['acting', 'sleep'] },
  {
    name: 'Hellgate',
    text: 'A door opens onto somewhere infernal, and something is on its way.',
    duration: '1d3*10 seconds',
    alarm: 'The fiend arrives.',
  },
  {
    name: 'Rip the Weave',
    text: 'The world tears, and the void takes all that is near.',
    banishes: true,
    area: '30 ft',
  },
]

export const MISHAPS: Table = {
  id: MISHAP_SLOT.default,
  game: ID,
  name: 'Arcane Mishaps',
  origin: 'book',
  dice: MISHAP_SLOT.dice,
  rows: ROWS.map((row, index) => ({ min: index + 1, max: index + 1 < ROWS.length ? index + 1 : null, ...row })),
}
