import type { Catalogue, Choice } from '../../shared/commands'
import { Select } from './inputs'

/** The games in play, and the others under a heading of their own. */
export function gameChoices({ games, shown }: Catalogue): Choice[] {
  return games.map(({ id, name }) => ({ id, label: name, ...(!shown.includes(id) && { group: 'Other games' }) }))
}

type Props = { catalogue: Catalogue; value: string; onChange(id: string): void }

export const GameSelect = ({ catalogue, ...rest }: Props) => (
  <Select label="Game" options={gameChoices(catalogue)} {...rest} />
)
