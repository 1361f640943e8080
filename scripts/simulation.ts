import { respondToLine } from '../electron/app/play/respond'
import { rules } from '../electron/rules'
import { downWord } from '../electron/rules/model/conditions'
import { allEffects, everyone, isGone, knownSpells } from '../electron/rules/model/sheet'
import type { Character, State } from '../electron/rules/model/state'
import { DAY } from '../electron/rules/notation/duration'
import { newCampaign, type Campaign } from '../electron/store/campaign'

const ENTRIES_PER_SESSION = 200
const FIRST_EVENING = Date.UTC(2026, 0, 2, 19)
const WEEK_MS = 7 * 86_400_000
const NAMES = ['Mira', 'Tom', 'Sela', 'Oswin', 'Benny', 'Yevane']
const FOES = ['Orc', 'Ogre', 'Bandit', 'Ghoul', 'Wyrmling']
const NOTES = [
  'The door was a mimic.',
  'A stranger pays in old coin.',
  'The bridge is out; they go by the marsh.',
  'Rain all night, and wolves.',
]

/** mulberry32: the same seed always gives the same play. */
export function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed)
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

interface Party {
  casters: number
  /** Those who cast nothing. */
  others?: number
  /** Without one, the casters take each game in turn. */
  game?: string
}

/** A table that plays by the real rules, with seeded dice and seeded choices. */
export class Simulation {
  private readonly random: () => number

  constructor(
    seed: number,
    private readonly party: Party = { casters: 6 },
  ) {
    this.random = seeded(seed)
  }

  private pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.random() * items.length)]
  }

  private nextLine(state: State, n: number): string {
    const world = { state, games: rules.games }
    const party = everyone(world)
    const { casters, others = 0, game: gameId } = this.party
    const game = rules.games.find(({ id }) => id === gameId) ?? rules.games[party.length % rules.games.length]
    const name = `${NAMES[party.length % NAMES.length]}${party.length < NAMES.length ? '' : Math.floor(party.length / NAMES.length) + 1}`
    if (party.length < casters) return game?.example.replace(/^add \S+/, `add ${name}`) ?? ''
    if (party.length < casters + others) return `add ${name}`
    const spellsFor = (caster: Character) => Object.values(state.spells).filter((spell) => spell.game === caster.game)
    const novice = party.find(
      (each) => each.caster && Object.keys(each.spells).length < Math.min(6, spellsFor(each).length),
    )
    if (novice) return `teach ${novice.name} "${this.pick(spellsFor(novice))?.name}"`
    if (n % ENTRIES_PER_SESSION === ENTRIES_PER_SESSION - 1 && state.sessions.at(-1)?.open) return 'session end'
    if (state.sessions.at(-1)?.open === false) return 'session start'
    const fallen = party.find((character) => downWord(world, character))
    if (fallen) return isGone(fallen) ? `revive ${fallen.name}` : `heal ${fallen.name} 12`

    const [stale] = allEffects(world).filter(({ ends, start }) => ends === 'removed' && start < state.clock - DAY)
    if (stale)
      return `end "${stale.name}${allEffects(world).filter(({ name: other }) => other === stale.name).length > 1 ? ' #1' : ''}"`

    const who = this.pick(party)
    const cast = `${who?.name} "${who && this.pick(knownSpells(world, who))?.name}"`
    const odds: [number, string][] = [
      [0.45, cast],
      [0.65, `${cast} on ${this.pick(FOES)}`],
      [0.76, this.pick(['+1r', '+10m', '+10m', '+1h', 'scene']) ?? ''],
      [0.83, `note ${this.pick(NOTES)}`],
      [0.86, `hurt ${who?.name} 1`],
      [0.92, `heal ${who?.name} 3`],
      [0.96, 'sleep 8h'],
      [0.98, 'adventure'],
      [0.99, 'downtime 5d'],
      [1, 'timer Torch 1h'],
    ]
    const roll = this.random()
    return odds.find(([upTo]) => roll < upTo)?.[1] ?? ''
  }

  /** The campaign after one more command. Lines that the rules refuse are passed over. */
  next(campaign: Campaign): Campaign {
    const n = campaign.log.length
    const time = FIRST_EVENING + Math.floor(n / ENTRIES_PER_SESSION) * WEEK_MS + (n % ENTRIES_PER_SESSION) * 60_000
    const setting = {
      rules,
      date: new Date(time).toISOString(),
      rollDie: (sides: number) => 1 + Math.floor(this.random() * sides),
    }
    for (let tries = 0; tries < 1000; tries++) {
      let response = respondToLine(setting, campaign, this.nextLine(campaign.state, n))
      while (response.reply.ok && response.campaign.conversation.open) {
        const isEager = response.campaign.conversation.open.question.kind === 'choice' && this.random() < 0.4
        response = respondToLine(setting, response.campaign, isEager ? '1' : '')
      }
      if (response.reply.ok) return response.campaign
    }
    throw new Error(`The rules refuse every line, such as: ${this.nextLine(campaign.state, n)}`)
  }

  /** A campaign of that many entries, the last of which can be undone. */
  campaign(entries: number): Campaign {
    let campaign = newCampaign(rules.newState())
    while (campaign.log.length < entries) campaign = this.next(campaign)
    return campaign
  }
}
