import { CirclePause, Dices, Undo2, X } from 'lucide-react'
import type { OfferView } from '../../shared/questions'
import type { QuestionView } from '../../shared/views'
import { steerQuestion } from '../app/intents'
import { keyFor } from '../app/shortcuts'
import { useSignal } from '../app/signal'
import { editLine, line } from './command-bar'
import { Faces, NumberKeys } from './Faces'
import { NumbersTable } from './NumbersTable'
import { NameChips, PlainOffers } from './Offers'
import { ticksIn, withTickToggled } from './partial-answer'
import { sendClickedLine, submitLine } from './send-line'
import './question.css'

const STEERING = [
  { step: 'back', Icon: Undo2, label: 'Back', title: `Step back one answer (${keyFor('back')})` },
  { step: 'park', Icon: CirclePause, label: 'Later', title: `Set it aside, and come back to it (${keyFor('park')})` },
  { step: 'cancel', Icon: X, label: 'Cancel', title: `Cancel the command (${keyFor('cancel')})` },
] as const

export function placeholderFor(question: QuestionView): string {
  switch (question.kind) {
    case 'roll': {
      const instead = { total: ', a total such as =8', successes: ', successes such as 3s', faces: '' }[question.called]
      return question.count > 1
        ? `Type the ${question.count} dice${instead}, or Enter to roll`
        : 'Type the die, or Enter to roll'
    }
    case 'choice':
      return `Type a number or a name, or Enter for “${question.options.find(({ id }) => id === question.default)?.label}”`
    case 'several':
      return 'Type numbers or names, “all”, or Enter for no one'
    case 'number':
      return `Type a number${question.default === undefined ? '' : `, or Enter for ${question.default}`}`
    case 'numbers':
      return 'Type the numbers in order, or each with its name'
    case 'text':
      return 'Type it, then Enter'
  }
}

function Several({ question: { id, options } }: { question: QuestionView }) {
  const { text } = useSignal(line)
  const { ticked } = ticksIn(text, options)
  return (
    <>
      {options.map((option, place) => (
        <button
          key={option.id}
          aria-pressed={ticked.includes(place)}
          onClick={() => editLine(withTickToggled(text, options, place))}
        >
          <kbd aria-hidden>{place + 1}</kbd> {option.label}
        </button>
      ))}
      <button className="primary" onClick={() => void submitLine(id)}>
        {ticked.length > 0 ? 'Done' : 'No one else'}
      </button>
    </>
  )
}

/** What Enter answers with nothing typed, where that is an answer. */
function wordEmptyAnswer(question: QuestionView): string | undefined {
  if (question.kind !== 'number') return 'Skip'
  if (question.default !== undefined) return `Use ${question.default}`
  return question.optional && question.options.length === 0 ? 'Skip' : undefined
}

function Answers({ question, answer }: { question: QuestionView; answer(text: string): void }) {
  const { kind, options } = question
  const hasTyped = useSignal(line).text.trim() !== ''
  // The main button is Enter, so that it never throws away what was typed.
  const pressEnter = () => void submitLine(question.id)
  if (kind === 'several') return <Several question={question} />
  if (kind === 'numbers') return <NumbersTable question={question} />
  const unanswered = wordEmptyAnswer(question)
  return (
    <>
      {kind === 'roll' && (
        <button className="primary" onClick={pressEnter}>
          <Dices /> Roll {question.count}d{question.sides}
        </button>
      )}
      {kind === 'roll' && <Faces question={question} />}
      {kind === 'number' && <NumberKeys {...question} />}
      {(kind === 'text' || kind === 'number') && (
        <button className="primary" disabled={!hasTyped && !unanswered} onClick={pressEnter}>
          {hasTyped ? 'Answer' : (unanswered ?? 'Answer')}
        </button>
      )}
      {options.map(({ id, label }, index) => (
        <button
          key={id}
          className={kind === 'choice' && id === question.default ? 'primary' : undefined}
          onClick={() => answer(kind === 'choice' ? String(index + 1) : id)}
        >
          {kind === 'choice' && <kbd aria-hidden>{index + 1}</kbd>} {label}
        </button>
      ))}
    </>
  )
}

export function QuestionBox({ question, offers }: { question: QuestionView; offers: OfferView[] }) {
  const answer = (text: string) => sendClickedLine(text, question.id)
  const context = [question.title, ...question.soFar].filter(Boolean).join(' · ')
  return (
    <div className="question" role="group" aria-label="Question">
      <div className="question-head">
        <p className="prompt" aria-live="polite">
          {question.prompt}
          {question.kind === 'roll' && <b>{` ${question.count}d${question.sides}`}</b>}
        </p>
        <small className="clipped grow" title={context}>
          {context}
        </small>
        {STEERING.filter(({ step }) => step !== 'back' || question.canStepBack).map(({ step, Icon, label, title }) => (
          <button key={step} className="quiet small" title={title} onClick={() => void steerQuestion(step)}>
            <Icon /> {label}
          </button>
        ))}
      </div>
      {question.details && (
        <div className="question-details">
          {question.details.map((detail, index) => (
            <p key={index}>{detail} </p>
          ))}
        </div>
      )}
      <div className="row answers">
        <Answers question={question} answer={answer} />
        <PlainOffers offers={offers} question={question.id} />
      </div>
      {/* Two lists of the same names would be taken for one another. */}
      {question.kind !== 'several' && <NameChips offers={offers} question={question.id} />}
    </div>
  )
}
