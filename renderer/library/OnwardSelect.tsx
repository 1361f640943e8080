import type { CatalogueGame, Choice } from '../../shared/commands'
import type { Row } from '../../shared/library'
import { fold } from '../../shared/text'
import { useQuery } from '../app/queries'
import { Select } from '../forms/inputs'

type Link = Pick<Row, 'rollsOn' | 'sendsTo'>

const idOf = ({ rollsOn, sendsTo = '' }: Link) => (rollsOn ? `table ${fold(rollsOn)}` : sendsTo)

const choice = (link: Link, label: string, group: string): Choice & { link: Link } => ({
  id: idOf(link),
  label,
  group,
  link,
})

interface Props {
  row: Row
  game: CatalogueGame
  edit(changes: Link): void
}

/** Where a row sends the roll next: to a table by its name, or to whichever one the campaign uses for a purpose. */
export function OnwardSelect({ row, game, edit }: Props) {
  const tables = useQuery('library:list', { text: '', games: [game.id], kind: 'table' })
  const choices = [
    ...(tables ?? []).map(({ name }) => choice({ rollsOn: name }, name, 'In the library')),
    ...game.tableSlots.map(({ id, label }) => choice({ sendsTo: id }, label, 'Whichever is chosen in Settings')),
  ]
  const { rollsOn } = row
  if (tables && rollsOn && !choices.some(({ id }) => id === idOf(row)))
    choices.push(choice({ rollsOn }, `${rollsOn} (not in the library)`, 'Missing'))
  return (
    <Select
      label="Then roll on"
      none="No other table"
      options={choices}
      value={idOf(row)}
      onChange={(id) =>
        edit({ rollsOn: undefined, sendsTo: undefined, ...choices.find((each) => each.id === id)?.link })
      }
    />
  )
}
