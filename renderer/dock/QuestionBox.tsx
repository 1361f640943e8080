import { CirclePause, Dices, Undo2, X } from 'lucide-react'
import type { Option } from '../../shared/fields'
import type { RollQuestion } from '../../shared/questions'
import type { QuestionView } from '../../shared/views'
import { REPEATABLE } from '../app/clicks'
import { steerQuestion } from '../app/intents'
import { useSignal } from '../app/signal'
import { editLine, line } from './command-bar'
import { facesIn, ticksIn, withTickToggled } from './partial-answer'
import { sendClickedLine, submitLine } from './send-line'
import './question.css'

const MOST_FACE_BUTTONS = 20
const STEERING = [
  { step: 'back', Icon: Undo2, label: 'Back', title: 'Step back one answer (Backspace)' },
  { step: 'park', Icon: CirclePause, label: 'Park', title: 'Come back to it later (Alt+P)' },
  { step: 'cancel', Icon: X, label: 'Cancel', title: 'Cancel the command (Escape)' },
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

/** Real dice by mouse: one click for each. */
function Faces({ question: { id, count, sides } }: { question: RollQuestion & QuestionView }) {
  const faces = facesIn(useSignal(line).text)
  function add(face: number) {
    // Dice that were all there and yet refused are started again.
    const all = [...(faces.length < count ? faces : []), face]
    editLine(`${all.join(' ')} `)
    if (all.length === count) void submitLine(id)
  }
  return (
    <span className="faces">
      {Array.from({ length: sides }, (_, index) => (
        <button
          key={index}
          className="small icon"
          tabIndex={-1}
          {...REPEATABLE}
          aria-label={`Die showing ${index + 1}`}
          onClick={() => add(index + 1)}
        >
          {index + 1}
        </button>
      ))}
      <button
        className="quiet small icon"
        aria-label="Start these dice again"
        title="Start these dice again"
        disabled={faces.length === 0}
        onClick={() => editLine('')}
      >
        <X />
      </button>
    </span>
  )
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
        {ticked.length > 0 ? 'These' : 'No one else'}
      </button>
    </>
  )
}

function Answers({ question, answer }: { question: QuestionView; answer(text: string): void }) {
  const { kind, options } = question
  const hasTyped = useSignal(line).text.trim() !== ''
  // The main button is Enter, so that it never throws away what was typed.
  const pressEnter = () => void submitLine(question.id)
  if (kind === 'several') return <Several question={question} />
  const unanswered = kind === 'number' && question.default !== undefined ? String(question.default) : 'Skip'
  return (
    <>
      {kind === 'roll' && (
        <button className="primary" onClick={pressEnter}>
          <Dices /> Roll {question.count}d{question.sides}
        </button>
      )}
      {kind === 'roll' && question.sides <= MOST_FACE_BUTTONS && <Faces question={question} />}
      {(kind === 'text' || (kind === 'number' && (question.optional || question.default !== undefined))) && (
        <button className="primary" onClick={pressEnter}>
          {hasTyped ? 'Answer' : unanswered}
        </button>
      )}
      {options.map(({ id, label }, index) => (
        <button
          key={id}
          className={kind === 'choice' && id === question.default ? 'primary' : undefined}
          onClick={() => answer(kind === 'choice' ? String(index + 1) : id)}
        >
          <kbd aria-hidden>{kind === 'choice' ? index + 1 : id}</kbd> {label}
        </button>
      ))}
    </>
  )
}

export function QuestionBox({ question, offers }: { question: QuestionView; offers: Option[] }) {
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
      {question.details?.map((detail, index) => (
        <p key={index} className="question-detail">
          {detail}
        </p>
      ))}
      <div className="row answers">
        <Answers question={question} answer={answer} />
        {offers.map(({ id, label }) => (
          <button key={id} onClick={() => answer(id)}>
            <kbd aria-hidden>{id}</kbd> {label}
          </button>
        ))}
      </div>
    </div>
  )
}
