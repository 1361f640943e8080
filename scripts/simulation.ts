import { begin, converse, replied, type Table } from '../electron/app/play/conversation'
import { readAnswer } from '../electron/language/answers'
import { readLine } from '../electron/language/line'
import { rules } from '../electron/rules'
import { DAY } from '../electron/rules/notation/duration'
import type { Change } from '../electron/rules/engine/engine'
import { trusted } from '../electron/rules/notation/formula'
import { allEffects, downWord, everyone, isGone, knownSpells } from '../electron/rules/model/sheet'
import type { State } from '../electron/rules/model/state'
import { newCampaign, UNDO_STEPS, withChange, type Campaign } from '../electron/store/campaign'
import { Log } from '../electron/store/log'
import type { Entry } from '../shared/log'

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

/** A table that plays by the real rules, with seeded dice and seeded choices. */
export class Simulation {
  private readonly random: () => number

  constructor(
    seed: number,
    private readonly partySize = 6,
  ) {
    this.random = seeded(seed)
  }

  private pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.random() * items.length)]
  }

  private nextLine(state: State, n: number): string {
    const world = { state, games: rules.games }
    const party = everyone(world)
    const game = rules.games[party.length % rules.games.length]
    const name = `${NAMES[party.length % NAMES.length]}${party.length < NAMES.length ? '' : Math.floor(party.length / NAMES.length) + 1}`
    if (party.length < this.partySize) return game?.example.replace(/^add \S+/, `add ${name}`) ?? ''
    const novice = party.find(({ spells }) => Object.keys(spells).length < 6)
    if (novice)
      return `teach ${novice.name} "${this.pick(Object.values(state.spells).filter((spell) => spell.game === novice.game))?.name}"`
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

  /** The change that the log's entry `n` would hold. Lines that the rules refuse are passed over. */
  next(state: State, n: number): Change {
    const date = new Date(
      FIRST_EVENING + Math.floor(n / ENTRIES_PER_SESSION) * WEEK_MS + (n % ENTRIES_PER_SESSION) * 60_000,
    ).toISOString()
    const table: Table = { rules, date, rollDie: (sides) => 1 + Math.floor(this.random() * sides) }
    for (let tries = 0; tries < 1000; tries++) {
      const { command } = trusted(readLine({ state, games: rules.games }, rules.verbs, this.nextLine(state, n)).result)
      let { outcome, conversation } = converse(table, state, begin(command))
      while (outcome.kind === 'question' && outcome.question) {
        const { question } = outcome
        const answer = question.kind === 'choice' && this.random() < 0.4 ? '1' : ''
        const reply = trusted(readAnswer(question, [], answer).result)
        ;({ outcome, conversation } = converse(table, state, replied(table, conversation, question, reply)))
      }
      if (outcome.kind === 'result') return outcome
    }
    throw new Error(`The rules refuse every line, such as: ${this.nextLine(state, n)}`)
  }

  /** A campaign of that many entries, the last of which can be undone. */
  campaign(entries: number): Campaign {
    let state = rules.newState()
    const past: Entry[] = []
    while (past.length < entries - UNDO_STEPS) {
      const change = this.next(state, past.length)
      past.push({ n: past.length, ...change.entry })
      state = change.state
    }
    let campaign = { ...newCampaign(state), log: Log.of(past) }
    while (campaign.log.length < entries)
      campaign = withChange(campaign, this.next(campaign.state, campaign.log.length))
    return campaign
  }
}
