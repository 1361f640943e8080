import type { Args, VerbInfo } from '../../../shared/commands'
import { gameOf } from '../model/game'
import { gamesShown } from '../model/games-shown'
import { everyone, knownSpells } from '../model/sheet'
import { lookUp } from '../model/state'
import type { World } from './play'

/** What an example is made of, each as it is typed. */
type Words = Record<'caster' | 'friend' | 'known' | 'unknown' | 'game' | 'vital', string>

/** For the verbs that every game shares. A game's own verbs already speak of that game. */
const EXAMPLES: Record<string, (words: Words) => string> = {
  cast: ({ caster, known }) => `cast ${caster} ${known} on Orc`,
  info: ({ caster, known }) => `info ${caster} ${known}`,
  add: ({ vital }) => `add Ghoul x3 ${vital === 'hp' ? 'hp 11 ' : ''}npc`,
  set: ({ caster, vital }) => `set ${caster} ${vital} -1`,
  level: ({ caster, unknown }) => `level ${caster} ${unknown}`,
  teach: ({ caster, unknown }) => `teach ${caster} ${unknown}`,
  learn: ({ caster, unknown }) => `learn ${caster} ${unknown} for 2w`,
  forget: ({ caster, known }) => `forget ${caster} ${known}`,
  spell: ({ game }) => `spell Ember ${game} duration 10m damage 2d6`,
  hurt: ({ caster, friend }) => `hurt ${caster}, ${friend} 1d6`,
  heal: ({ friend }) => `heal ${friend} 2`,
  sleep: ({ friend }) => `sleep 4h except ${friend}`,
  watches: ({ caster, friend }) => `watches ${friend}, ${caster}`,
  touch: ({ caster, friend }) => `touch ${caster} ${friend}`,
  dismiss: ({ known }) => `dismiss ${known}`,
  ...Object.fromEntries(['reveal', 'hide'].map((name) => [name, () => `${name} Ghoul`])),
  ...Object.fromEntries(
    ['away', 'back', 'remove', 'kill', 'revive', 'wake', 'share'].map((name) => [
      name,
      ({ caster }: Words) => `${name} ${caster}`,
    ]),
  ),
}

const typed = (name: string) => (/[,:\d]/.test(name) ? `"${name}"` : name)

/** A verb's example in the game in play, and with the table's own names where it has them. */
export function exampleOf(world: World, verb: VerbInfo, { who }: Args = {}): string {
  const example = verb.game ? undefined : lookUp(EXAMPLES, verb.name)
  const party = everyone(world).filter(({ values }) => !values.npc)
  const casters = party.filter(({ caster }) => caster)
  const caster = casters.find(({ id }) => [who].flat().includes(id)) ?? casters[0]
  const game = caster ? gameOf(world, caster) : gamesShown(world)[0]
  if (!example || !game) return verb.example

  const [, usualCaster = 'Mage'] = game.example.split(' ')
  const unknown = game.spells.find(({ id }) => !caster?.spells[id])?.name ?? 'Ember'
  return example({
    caster: typed(caster?.name ?? usualCaster),
    friend: typed(party.find((each) => each !== caster)?.name ?? 'Borin'),
    known: typed((caster && knownSpells(world, caster)[0]?.name) ?? unknown),
    unknown: typed(unknown),
    game: game.id,
    vital: game.pools.find(({ vital }) => vital)?.key ?? 'hp',
  })
}
