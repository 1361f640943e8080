import { ChevronRight } from 'lucide-react'
import type { Preview } from '../../shared/commands'
import type { BoardView } from '../../shared/views'
import { useSignal } from '../app/signal'
import { refusal } from '../app/feedback'
import { exportsUnderWay } from '../export/save-export'
import { Alert } from '../ui/Alert'
import { commandBox, editLine } from './command-bar'
import { LastResult } from './LastResult'
import { Parked } from './Parked'
import { facesIn } from './partial-answer'
import { placeholderFor, QuestionBox } from './QuestionBox'
import { Refusal } from './Refusal'
import { lateRefusals, linesUnderWay } from './send-line'
import { useCommandLine } from './use-command-line'
import './dock.css'

const PreviewLines = ({ preview: { text, details, refused } }: { preview: Preview }) => (
  <div className={`preview ${refused ? 'refused' : ''}`}>
    <p>
      {!refused && <kbd>Enter</kbd>} {text}
    </p>
    {details.map((detail, index) => (
      <p key={index}>{detail}</p>
    ))}
  </div>
)

export function Dock({ board, showsResult }: { board: BoardView; showsResult: boolean }) {
  const { text, completions, preview, active, complete, onKeyDown } = useCommandLine(board)
  const refused = useSignal(refusal)
  const refusedLate = useSignal(lateRefusals)
  const underWay = useSignal(linesUnderWay) + useSignal(exportsUnderWay)
  const { question, parked, trouble } = board
  const failing = Boolean(refused ?? trouble)
  const diceSoFar = facesIn(text).length
  // A roll's first dice are not a mistake yet.
  const awaitsDice = question?.kind === 'roll' && diceSoFar > 0 && diceSoFar < question.count && preview?.refused
  const typing = !refused && !awaitsDice && (preview !== null || completions.length > 0)
  return (
    <footer className="dock">
      {(showsResult || question || failing || typing) && (
        <div className="stage" tabIndex={0}>
          <Refusal refused={refused} trouble={trouble} onRetry={() => editLine('')} />
          {typing && preview && <PreviewLines preview={preview} />}
          {typing && completions.length > 0 && (
            <ul id="completions" className="completions" role="listbox" aria-label="Completions">
              {completions.map((completion, index) => (
                <li
                  key={completion.line}
                  id={`completion-${index}`}
                  role="option"
                  aria-selected={index === active}
                  title={completion.hint}
                  onClick={() => complete(completion.line)}
                >
                  {index === Math.max(0, active) && <kbd aria-hidden>Tab</kbd>} {completion.label}
                  {completions.length <= 3 && <small> {completion.hint}</small>}
                </li>
              ))}
            </ul>
          )}
          {/* Last, so that nothing which comes and goes above it moves its buttons. */}
          {question && <QuestionBox key={question.id} question={question} offers={board.offers} />}
          {!question && !refused && !typing && <LastResult board={board} />}
        </div>
      )}
      <Alert message={refusedLate.join(' ')}>
        <button onClick={() => lateRefusals.set([])}>Dismiss</button>
      </Alert>
      <div className="command-bar">
        <ChevronRight />
        <input
          id="command"
          role="combobox"
          aria-label="Command"
          ref={commandBox}
          value={text}
          aria-busy={underWay > 0}
          aria-autocomplete="list"
          aria-expanded={typing && completions.length > 0}
          aria-controls={typing && completions.length > 0 ? 'completions' : undefined}
          aria-activedescendant={typing && active >= 0 ? `completion-${active}` : undefined}
          autoFocus
          autoComplete="off"
          spellCheck={false}
          placeholder={question ? placeholderFor(question) : 'A name and a spell, or a command'}
          onChange={(event) => editLine(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <Parked parked={parked} />
      </div>
    </footer>
  )
}
