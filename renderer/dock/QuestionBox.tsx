import { CirclePause, Dices, Undo2, X } from 'lucide-react'
import { useState } from 'react'
import type { Option } from '../../shared/fields'
import type { RollQuestion } from '../../shared/questions'
import type { QuestionView } from '../../shared/views'
import { steerQuestion } from '../app/intents'
import { sendLine } from './send-line'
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
    case 'text':
      return 'Type it, then Enter'
  }
}

type Answering = { answer(line: string): void }

/** Real dice by mouse: one click for each. */
function Faces({ question: { count, sides }, answer }: { question: RollQuestion } & Answering) {
  const [faces, setFaces] = useState<number[]>([])
  function add(face: number) {
    const all = [...faces, face]
    setFaces(all.length < count ? all : [])
    if (all.length === count) answer(all.join(' '))
  }
  return (
    <span className="faces">
      {Array.from({ length: sides }, (_, index) => (
        <button
          key={index}
          className="small icon"
          tabIndex={-1}
          aria-label={`Die showing ${index + 1}`}
          onClick={() => add(index + 1)}
        >
          {index + 1}
        </button>
      ))}
      {faces.length > 0 && (
        <button className="quiet small" title="Start these dice again" onClick={() => setFaces([])}>
          {faces.join(' ')} <X />
        </button>
      )}
    </span>
  )
}

function Several({ options, answer }: { options: Option[] } & Answering) {
  const [chosen, setChosen] = useState<number[]>([])
  const toggle = (number: number) =>
    setChosen(chosen.includes(number) ? chosen.filter((each) => each !== number) : [...chosen, number])
  return (
    <>
      {options.map(({ id, label }, index) => (
        <button key={id} aria-pressed={chosen.includes(index + 1)} onClick={() => toggle(index + 1)}>
          <kbd aria-hidden>{index + 1}</kbd> {label}
        </button>
      ))}
      <button className="primary" onClick={() => answer(chosen.join(' '))}>
        {chosen.length > 0 ? 'These' : 'No one else'}
      </button>
    </>
  )
}

function Answers({ question, answer }: { question: QuestionView } & Answering) {
  const { kind, options } = question
  if (kind === 'several') return <Several options={options} answer={answer} />
  const unanswered = kind === 'number' && question.default !== undefined ? String(question.default) : 'Skip'
  return (
    <>
      {kind === 'roll' && (
        <button className="primary" onClick={() => answer('')}>
          <Dices /> Roll {question.count}d{question.sides}
        </button>
      )}
      {kind === 'roll' && question.sides <= MOST_FACE_BUTTONS && <Faces question={question} answer={answer} />}
      {(kind === 'text' || (kind === 'number' && (question.optional || question.default !== undefined))) && (
        <button className="primary" onClick={() => answer('')}>
          {unanswered}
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
  const answer = (line: string) => void sendLine(line, question.id)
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
