import { LIMITS } from '../../../shared/limits'
import { GM } from '../engine/asking'
import { param } from '../engine/params'
import { say } from '../engine/phrase'
import { orRefuse, refuse } from '../engine/play'
import { agreeing, headline, headlineGroup, note } from '../engine/recording'
import { absence } from '../model/conditions'
import type { Game, Verb } from '../model/game'
import { isPresent } from '../model/sheet'
import type { Character } from '../model/state'
import { formatFormula } from '../notation/formula'
import { parseFormula } from '../notation/parse-formula'
import { damage, heal } from './harm'
import { rollFormula } from './rolling'

function harmVerb(games: readonly Game[], name: 'hurt' | 'heal', title: string, summary: string): Verb {
  const kinds = games.flatMap((game) => (game.harmKinds ?? []).map((kind) => ({ ...kind, game: game.id })))
  return {
    name,
    title,
    group: 'The party',
    summary,
    aliases: name === 'hurt' ? ['damage'] : [],
    example: name === 'hurt' ? 'hurt Tom, Borin 1d6' : 'heal Borin 2',
    rolls: true,
    params: [param('who', 'Who', 'characters'), param('amount', 'Amount', 'amount'), ...kinds],
    *run(play, args) {
      const characters = args.characters()
      for (const character of characters) if (!isPresent(character)) refuse(absence(play, character) ?? '')
      const { key: kind, game } = kinds.find(({ key }) => args.flag(key)) ?? {}
      const stranger = kind && characters.find((character) => character.game !== game)
      if (stranger) refuse(`${stranger.name}’s game has no ${kind} damage.`)
      const word = (amount: string | number) => (named: Character[]) =>
        name === 'hurt'
          ? say`${named} ${agreeing(named, 'takes', 'take')} ${amount}${kind ? ` ${kind}` : ''} damage`
          : say`${named} ${agreeing(named, 'is', 'are')} healed by ${amount}${kind ? ` (${kind})` : ''}`

      const formula = orRefuse(parseFormula(args.text('amount')))
      headline(play, 'action', word(formatFormula(formula))(characters))
      const rolled = yield* rollFormula(play, formula, {
        topic: name,
        who: GM,
        label: name === 'hurt' ? 'Damage' : 'Healing',
      })
      const harm = { amount: Math.max(0, Math.min(rolled, LIMITS.number)), kind }
      headlineGroup(play, 'action', characters, word(harm.amount))
      for (const character of characters) {
        const logged = play.events.length
        yield* (name === 'hurt' ? damage : heal)(play, character, harm)
        if (name === 'heal' && play.events.length === logged) note(play, 'has nothing for it to heal', character)
      }
    },
  }
}

export const harmVerbs = (games: readonly Game[]): Verb[] => [
  harmVerb(games, 'hurt', 'Deal damage', 'Deals a number or a roll of damage, by each character’s own game’s rules.'),
  harmVerb(games, 'heal', 'Heal', 'Heals a number or a roll of damage.'),
]
