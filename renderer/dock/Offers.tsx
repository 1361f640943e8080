import { Check } from 'lucide-react'
import type { OfferView } from '../../shared/questions'
import { sendClickedLine } from './send-line'

interface Props {
  offers: OfferView[]
  /** The id of the question that they are shown with. */
  question?: string
}

/** The second thoughts that one click takes. */
export const PlainOffers = ({ offers, question }: Props) =>
  offers
    .filter(({ among }) => !among)
    .map(({ id, label }) => (
      <button key={id} title={`Or type “${id}”`} onClick={() => sendClickedLine(id, question)}>
        {label}
      </button>
    ))

/** The second thoughts that are a choice of characters. Each click adds one, or takes one off. */
export const NameChips = ({ offers, question }: Props) =>
  offers.map(({ id, label, among, chosen = [] }) => {
    if (!among) return null
    function toggle(clicked: string) {
      // By their places, which no name can be mistaken for.
      const places = among?.flatMap((each, place) =>
        chosen.includes(each.id) === (each.id === clicked) ? [] : place + 1,
      )
      sendClickedLine(`${id} ${places?.join(', ') || 'none'}`, question)
    }
    return (
      <div key={id} className="name-chips" role="group" aria-label={label}>
        <small>{label}</small>
        {among.map((each) => (
          <button key={each.id} aria-pressed={chosen.includes(each.id)} onClick={() => toggle(each.id)}>
            <Check /> {each.label}
          </button>
        ))}
      </div>
    )
  })
