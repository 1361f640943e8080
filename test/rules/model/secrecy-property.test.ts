import { expect, test } from 'vitest'
import { rules } from '../../../electron/rules'
import { playersExports } from '../../support/players-exports'
import { answerSteadily, chanceFrom, randomCommand } from '../../support/random-play'
import { play } from '../../support/scenario'

const EVENINGS = Number(process.env.EVENINGS ?? 12)

const IN_SIGHT = [
  'add Mira blade mind 8 stamina 30 health 9 equipment rope, lamp',
  'teach Mira Adhere, Knit, Cinder Dart',
  'add Tom mystara arete 4 spellcasting 4 willpower 12',
  'teach Tom Web, Light, Magic Missile, Dispel Magic, Detect Invisible',
  'add Sela argosa level 9 int 19 hp 40',
  'teach Sela Grave Candle, Hornet Word',
  'add Borin hp 25',
  'add Witch mystara arete 5 willpower 20 npc',
  'teach Witch Phantasmal Force, Shield',
  'reveal Witch',
]

const HIDDEN_CAST = [
  'add Lich mystara arete 5 willpower 20 npc',
  'teach Lich Hold Person, Invisibility, Fireball',
  'add Hexer blade mind 6 stamina 50 npc',
  'teach Hexer Feather Step, Thunder in a Jar',
  'add Seer argosa level 9 int 18 hp 60 npc',
  'teach Seer Phantom Host, Salt Circle',
  'add Ghoul x2 hp 30 npc',
]

/** `mark` marks the last entry secret. `#` is the step's number, which keeps names apart. */
const HIDDEN_DOINGS = [
  ['secret The mayor is the lich'],
  ['note The well is poisoned', 'mark'],
  ['roll 2d6 secret'],
  ['timer Ambush# secret 20m'],
  ['timer Doom# 1d4 hours on Borin, secret'],
  ['timer Patrol# every 9h secret'],
  ['timer Fuse# 5m secret alarm'],
  ['timer Betrayal# 1d6 hours', 'hide Betrayal#'],
  ['timer Plot# 2h', 'mark'],
  ['timer Dazed# 3r on Ghoul 1'],
  ['add Assassin# hp 9', 'hurt Assassin# 2', 'set Assassin# npc'],
  ['add Spy# mystara npc', 'teach Spy# Ventriloquism', 'reveal Spy#', 'Spy# Ventriloquism 2s', 'hide Spy#'],
  ['add Scout# hp 4 npc', 'reveal Scout#', 'hurt Scout# 1', 'hide Scout#', 'remove Scout#'],
  ['Lich Hold Person on Ghoul 1, Hexer'],
  ['Lich Invisibility on Seer'],
  ['Lich Fireball on Ghouls'],
  ['begin Lich Fireball at 3 on Ghoul 2'],
  ['Hexer Feather Step'],
  ['Hexer Thunder in a Jar on Ghoul 2'],
  ['Seer Phantom Host'],
  ['Seer Salt Circle'],
  ['learn Lich Fly'],
  ['hurt Ghoul 1 1d6', 'heal Ghouls 2'],
  ['sleep Hexer'],
  ['set Ghoul 2 name Ghast#'],
  ['Witch Phantasmal Force 3s', 'set Witch willpower 20'],
  ['begin Witch Phantasmal Force at 4', 'abandon Witch'],
  ['use Witch Wand casting Phantom Host : 20'],
]

/** The players see turns pass and sessions open, whoever they are for. The rest would reach into what is hidden. */
const NOT_IN_SIGHT = ['fight', 'next', 'session', 'resolve', 'dice', 'rule']
const VERBS = rules.verbs.filter(({ name }) => !NOT_IN_SIGHT.includes(name))

function carryOut(game, line, seed) {
  if (line === 'mark') game.mark(game.entry.n)
  else if (!game.try(line)) answerSteadily(game, seed)
}

/** The same evening twice: once as it seems, and once with much going on behind the screen. */
function twinEvenings(seed) {
  const chance = chanceFrom(seed)
  const plain = play(IN_SIGHT, 'session start A Quiet Night')
  const plotted = play(IN_SIGHT, 'session start The Mayor Betrays')
  for (const game of [plain, plotted]) game.mark(game.entry.n)
  plotted.type(HIDDEN_CAST)
  for (let step = 0; step < 40; step++) {
    const hidden = chance.pick(HIDDEN_DOINGS).map((line) => line.replace('#', `No${step}x`))
    for (const line of hidden) carryOut(plotted, line, seed + step)
    const random = randomCommand(plain.world, VERBS, chance)
    const line = random.includes('Witch') ? 'Witch Shield 2s' : random
    for (const game of [plain, plotted]) carryOut(game, line, seed + step)
    expect(plotted.players, `${hidden.join(' ⏎ ')} ⏎ ${line}`).toEqual(plain.players)
  }
  // A mishap that lasts two hours in one, and five in the other.
  for (const [game, hours] of [
    [plain, 2],
    [plotted, 5],
  ])
    game.type('add Ulf blade', 'teach Ulf Adhere', `Ulf Adhere 6 6 6 ${hours}`, 'session end')
  return { plain, plotted }
}

test.each(Array.from({ length: EVENINGS }, (_, seed) => seed + 1))(
  'campaigns that differ only in hidden things give the same players’ screen and exports (seed %i)',
  async (seed) => {
    const { plain, plotted } = twinEvenings(seed)
    expect(plotted.campaign.log.length).toBeGreaterThan(plain.campaign.log.length + 30)
    expect(plotted.players).toEqual(plain.players)
    expect(plotted.publicLog.split('\n')).toEqual(plain.publicLog.split('\n'))
    expect(await playersExports(plotted.campaign)).toEqual(await playersExports(plain.campaign))
  },
)
