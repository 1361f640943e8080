import { X } from 'lucide-react'
import { useState, type ComponentProps } from 'react'
import type { RollQuestion } from '../../shared/questions'
import { plural } from '../../shared/text'
import type { QuestionView } from '../../shared/views'
import { REPEATABLE } from '../app/clicks'
import { useSignal } from '../app/signal'
import { editLine, line } from './command-bar'
import { facesIn } from './partial-answer'
import { sendClickedLine, submitLine } from './send-line'

const MOST_BUTTONS = 31

const numbersFrom = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, n) => first + n)

const Key = (button: ComponentProps<'button'>) => (
  <button className="key-cap" tabIndex={-1} {...REPEATABLE} {...button} />
)

/** A die too large for a button to each face is entered as percentile dice are: tens and units, with all zeros its highest. */
function ByDigits({ sides, onFace }: { sides: number; onFace(face: number): void }) {
  const [picked, setPicked] = useState<Record<number, number>>({})
  const length = String(sides - 1).length
  const units = numbersFrom(1, length).map((place) => 10 ** (length - place))
  function pick(unit: number, value: number) {
    const next = { ...picked, [unit]: value }
    const isWhole = units.every((each) => each in next)
    setPicked(isWhole ? {} : next)
    if (isWhole) onFace(Object.values(next).reduce((total, each) => total + each) || sides)
  }
  return units.map((unit) => (
    <span key={unit} className="key-caps">
      {numbersFrom(0, Math.min(9, Math.floor(sides / unit))).map((digit) => {
        const shown = `${digit}${String(unit).slice(1)}`
        return (
          <Key
            key={digit}
            aria-label={`Die showing ${shown}${unit === 1 ? ' units' : ''}`}
            aria-pressed={picked[unit] === digit * unit}
            onClick={() => pick(unit, digit * unit)}
          >
            {shown}
          </Key>
        )
      })}
    </span>
  ))
}

/** Real dice by mouse: one click for each, or one for the count of successes. */
export function Faces({
  question: { id, count, sides, called, fewest = 0 },
}: {
  question: RollQuestion & QuestionView
}) {
  const faces = facesIn(useSignal(line).text)
  function add(face: number) {
    // Dice that were all there and yet refused are started again.
    const all = [...(faces.length < count ? faces : []), face]
    editLine(`${all.join(' ')} `)
    if (all.length === count) void submitLine(id)
  }
  return (
    <>
      {sides > MOST_BUTTONS ? (
        <ByDigits sides={sides} onFace={add} />
      ) : (
        <span className="key-caps">
          {numbersFrom(1, sides).map((face) => (
            <Key key={face} aria-label={`Die showing ${face}`} onClick={() => add(face)}>
              {face}
            </Key>
          ))}
        </span>
      )}
      {count > 1 && (
        <button
          className="quiet small icon"
          aria-label="Start these dice again"
          title="Start these dice again"
          disabled={faces.length === 0}
          onClick={() => editLine('')}
        >
          <X />
        </button>
      )}
      {called === 'successes' && (
        <span className="key-caps">
          <small>or successes</small>
          {numbersFrom(fewest, count).map((hits) => (
            <Key
              key={hits}
              aria-label={plural(hits, 'success', 'successes')}
              onClick={() => sendClickedLine(`${hits}s`, id)}
            >
              {hits}
            </Key>
          ))}
        </span>
      )}
    </>
  )
}

/** A number by mouse: one click if its range is short, and otherwise digit by digit. */
export function NumberKeys({ id, min, max }: { id: string; min: number; max: number }) {
  const isShort = max - min < MOST_BUTTONS
  const press = (number: number) => (isShort ? sendClickedLine(String(number), id) : editLine(line.get().text + number))
  return (
    <span className="key-caps">
      {(isShort ? numbersFrom(min, max) : numbersFrom(0, 9)).map((number) => (
        <Key key={number} onClick={() => press(number)}>
          {number}
        </Key>
      ))}
    </span>
  )
}
