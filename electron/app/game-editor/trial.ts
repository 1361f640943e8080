import type { Command } from '../../../shared/commands'
import type { GameTrial } from '../../../shared/ipc/games'
import type { Setting } from '../../rules/engine/rerun'
import { everyone, knownSpells } from '../../rules/model/sheet'
import type { State } from '../../rules/model/state'
import { newCampaign, type Campaign } from '../../store/campaign'
import { cardOf } from '../../views/cards'
import { resultOf } from '../../views/result'
import { spellDetail } from '../../views/spell-detail'
import { requestOf, worldOf } from '../play/requests'
import { respond, respondToLine } from '../play/respond'

export const MOST_SPELLS = 3

/** One made-up caster in a campaign of their own, who plays a game by its real rules. Nothing of it is saved. */
export class Trial {
  private campaign: Campaign
  private last: GameTrial['last'] = null

  constructor(
    private readonly setting: Setting,
    { games, spells, tables, rules }: State,
    game: string,
  ) {
    this.campaign = newCampaign({ ...setting.rules.newState(), games, spells, tables, rules, autoDice: true })
    const spellIds = () =>
      Object.values(this.campaign.state.spells).flatMap((each) => (each.game === game ? each.id : []))
    this.play({ verb: 'add', args: { name: 'Test caster', game } })
    if (spellIds().length === 0)
      this.play({ verb: 'spell', args: { name: 'Any spell', game, values: { damage: '1d6' } } })
    this.play({ verb: 'teach', args: { who: this.who, spells: spellIds().slice(0, MOST_SPELLS) } })
    this.last = null
  }

  private get world() {
    return worldOf(this.setting.rules, this.campaign)
  }

  private get who(): string {
    return everyone(this.world)[0]?.id ?? ''
  }

  /** Any question takes its default. */
  private play(command: Command): void {
    let response = respond(this.setting, this.campaign, requestOf(command))
    while (response.reply.ok && response.campaign.conversation.open)
      response = respondToLine(this.setting, response.campaign, '')
    if (!response.reply.ok) {
      this.last = response.reply.error
      return
    }
    this.campaign = response.campaign
    const entry = this.campaign.log.at(this.campaign.log.length - 1)
    this.last = entry ? resultOf(this.world, [entry], 'gm') : null
  }

  cast(spell: string): void {
    this.play({ verb: 'cast', args: { who: this.who, spell } })
  }

  view(): GameTrial | null {
    const { world, last } = this
    const [caster] = everyone(world)
    if (!caster) return null
    const spells = knownSpells(world, caster).map(({ id, name }) => {
      const { roll = '', odds = [] } = spellDetail(world, caster.id, id) ?? {}
      return { id, name, roll, odds }
    })
    return { card: cardOf(world, caster), spells, last }
  }
}
