import { declareGame } from '../../electron/rules/campaign/declaring'
import { rules } from '../../electron/rules'
import { Scenario } from './scenario'

export const shipped = (id) => structuredClone(rules.games.find((game) => game.id === id).declared.declaration)

/** A game of the GM's own: a shipped one, with changes. */
export const homebrew = (from, changes = {}) => ({ ...shipped(from), id: 'hedge', name: 'Hedge magic', ...changes })

export const outcome = (name, tone, by, from, to, ...steps) => ({ name, tone, by, from, to, steps })

/** A game with no check, whose every cast takes these steps and then takes effect. */
export const always = (changes, ...steps) =>
  homebrew('mana', {
    pools: [],
    outcomes: [outcome('Cast', 'good', 'margin', null, null, ...steps, { do: 'effect' })],
    ...changes,
  })

export function declare(game, declaration) {
  return game.run((play) => declareGame(play, declaration))
}

export function declaring(declaration, ...lines) {
  const game = new Scenario()
  const refusal = declare(game, declaration)
  if (refusal) throw new Error(refusal)
  return game.type(...lines)
}
