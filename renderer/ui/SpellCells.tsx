import type { SpellCells, SpellRow } from '../../shared/views'
import './spell-cells.css'

/** Words with their numbers picked out. */
const Figures = ({ text }: { text: string }) =>
  text.split(/([<>]?\d[\dd]*[%+]?|d\d+)/).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))

const Cell = ({ kind, text }: { kind: string; text: string }) =>
  text && (
    <span className={`spell-cell ${kind}`}>
      <Figures text={text} />{' '}
    </span>
  )

/** What to roll, how many casts are left and what might go wrong, as far as they differ from spell to spell. */
export function RowCells({ spell }: { spell: Pick<SpellRow, 'cells' | 'barred' | 'worn'> }) {
  const { cells, barred, worn } = spell
  if (barred) return <span className="spell-cell barred">{barred}</span>
  return (
    <>
      <Cell kind="cause" text={cells.cause} />
      <Cell kind={worn && cells.cause ? 'needs raised' : 'needs'} text={`${cells.dice} ${cells.needs}`.trim()} />
      <Cell kind="chance" text={cells.chance} />
      <Cell kind={worn ? 'left worn' : 'left'} text={cells.left} />
      <Cell kind="risk" text={cells.risk} />
    </>
  )
}

/** The same, where it holds for every spell. */
export function EverySpell({ cells: { cause, dice, needs, chance, left, risk } }: { cells: SpellCells }) {
  const roll = [dice, needs].filter(Boolean).join(', ')
  return (
    <p className="every-spell">
      <Cell kind="needs" text={roll && `Roll ${roll}`} />
      <Cell kind="chance" text={chance} />
      <Cell kind="cause" text={cause} />
      <Cell kind="left" text={left} />
      <Cell kind="risk" text={risk} />
    </p>
  )
}
