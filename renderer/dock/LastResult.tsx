import type { BoardView } from '../../shared/views'
import { EntrySummary } from '../ui/EntrySummary'
import { NameChips, PlainOffers } from './Offers'

function Hint({ cards }: Pick<BoardView, 'cards'>) {
  const [example] = cards.flatMap(({ name, spells }) =>
    spells.filter(({ barred }) => !barred).map((spell) => `${name} ${spell.name}`.toLowerCase()),
  )
  return (
    <p className="hint">
      {example && (
        <>
          Click a spell to cast it, or type <code>{example}</code>.{' '}
        </>
      )}
      Press <kbd>?</kbd> for help.
    </p>
  )
}

export function LastResult({ board: { result, stepped, offers, cards, revision } }: { board: BoardView }) {
  if (!stepped && !result) return <Hint cards={cards} />
  return (
    <section className="result" aria-label="Result">
      {stepped && <h2 className="stepped">{stepped}</h2>}
      {!stepped && result && (
        <>
          <EntrySummary key={revision} result={result} />
          <div className="offers">
            <PlainOffers offers={offers} />
          </div>
          <NameChips offers={offers} />
        </>
      )}
    </section>
  )
}
