import type { CatalogueGame } from '../../shared/commands'
import type { Option } from '../../shared/fields'
import type { Row } from '../../shared/library'
import { Checkbox, NumberInput, Select, TextInput } from '../forms/inputs'
import { Ticks } from '../forms/Ticks'
import { OnwardSelect } from './OnwardSelect'
import { SaveSelect } from './SaveSelect'

const RETARGETS = [
  { id: 'ally', label: 'A random ally' },
  { id: 'caster', label: 'The caster' },
]
const REROLLS = [
  { id: '1', label: 'Once more' },
  { id: '2', label: 'Twice more' },
  { id: '3', label: 'Three more times' },
]

interface Props {
  row: Row
  game: CatalogueGame | undefined
  saves: Option[]
  edit(changes: Partial<Row>): void
}

/** What a row does beyond its text. */
export function Consequences({ row, game, saves, edit }: Props) {
  const phrase = (
    key: 'damage' | 'area' | 'duration' | 'every' | 'tickDamage' | 'touchDamage' | 'alarm',
    label: string,
    example: string,
  ) => (
    <TextInput
      label={label}
      placeholder={`Such as ${example}`}
      value={row[key] ?? ''}
      onChange={(text) => edit({ [key]: text || undefined })}
    />
  )
  const flag = (key: 'castRestartsTick' | 'losesItem' | 'banishes', label: string) => (
    <Checkbox label={label} value={Boolean(row[key])} onChange={(on) => edit({ [key]: on || undefined })} />
  )
  return (
    <div className="fields consequence-fields">
      <h3 className="whole">Harm</h3>
      {phrase('damage', 'Damage', '1d6')}
      {phrase('area', 'Also hits everyone within', '30 ft')}
      <SaveSelect saves={saves} value={row.save} onChange={(save) => edit({ save })} />

      <h3 className="whole">What lasts</h3>
      {phrase('duration', 'Timer', '1d6 hours, or scene')}
      {phrase('touchDamage', 'Their touch deals', '1d6')}
      {phrase('alarm', 'Message when it ends', '“The fiend arrives.”')}
      {phrase('every', 'Hurts again every', '10 minutes')}
      {phrase('tickDamage', 'Damage each time', '1d6')}
      {flag('castRestartsTick', 'Casting a spell puts off the next damage')}
      <Ticks
        label="While it lasts, it prevents"
        choices={game?.blocks ?? []}
        value={row.blocks ?? []}
        onChange={(ids) => edit({ blocks: ids.length > 0 ? ids : undefined })}
      />

      <h3 className="whole">And also</h3>
      <Select
        label="The spell turns on"
        none="Nobody"
        options={RETARGETS}
        value={row.retarget ?? ''}
        onChange={(id) => edit({ retarget: (id || undefined) as Row['retarget'] })}
      />
      <Select
        label="Roll on this table again"
        none="No"
        options={REROLLS}
        value={String(row.rollAgain ?? '')}
        onChange={(id) => edit({ rollAgain: Number(id) || undefined })}
      />
      {game && <OnwardSelect row={row} game={game} edit={edit} />}
      <TextInput
        label="A number on their card changes"
        placeholder="Its name"
        value={row.adjust?.key ?? ''}
        onChange={(key) => edit({ adjust: key ? { key: key.toLowerCase(), by: row.adjust?.by ?? -1 } : undefined })}
      />
      {row.adjust && (
        <NumberInput
          label="By"
          value={row.adjust.by || ''}
          onChange={(by) => edit({ adjust: { key: row.adjust?.key ?? '', by: Math.trunc(Number(by)) } })}
        />
      )}
      {flag('losesItem', 'They lose an item')}
      {flag('banishes', 'They are banished')}
    </div>
  )
}
