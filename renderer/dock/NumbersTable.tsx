import type { Question } from '../../shared/questions'
import type { QuestionView } from '../../shared/views'
import { useSignal } from '../app/signal'
import { editLine, line } from './command-bar'
import { numbersIn, withNumbers } from './partial-answer'
import { submitLine } from './send-line'

/** A number for each of the whole table. A band's box fills in all its members. */
export function NumbersTable({ question }: { question: Extract<Question, { kind: 'numbers' }> & QuestionView }) {
  const { options, bands, min, max } = question
  const numbers = numbersIn(useSignal(line).text, options.length)
  const everyone = options.map(({ id }) => id)

  function box(name: string, ids: string[]) {
    const [value, ...different] = new Set(numbers.filter((_, place) => ids.includes(everyone[place] ?? '')))
    const fill = (to: string) => numbers.map((number, place) => (ids.includes(everyone[place] ?? '') ? to : number))
    return (
      <label key={ids.join()} className={ids.length > 1 ? 'band' : undefined}>
        <span className="clipped">{name}</span>
        <input
          type="number"
          min={min}
          max={max}
          value={different.length > 0 ? '' : value}
          onChange={(event) => editLine(withNumbers(fill(event.target.value)))}
        />
      </label>
    )
  }

  return (
    <form
      className="numbers-table"
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        void submitLine(question.id)
      }}
    >
      {options.flatMap(({ id, label }) => [
        ...bands.filter(({ ids }) => ids[0] === id).map(({ name, ids }) => box(`Every ${name}`, ids)),
        box(label, [id]),
      ])}
      <button className="primary">Done</button>
    </form>
  )
}
