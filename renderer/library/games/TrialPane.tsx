import { Dices, RotateCcw } from 'lucide-react'
import { useState } from 'react'
import type { GameDraft, GameTrial } from '../../../shared/ipc/games'
import { percent } from '../../../shared/text'
import { call } from '../../app/bridge'
import { REPEATABLE } from '../../app/clicks'
import { CharacterCard } from '../../board/CharacterCard'
import { Alert } from '../../ui/Alert'
import { EntrySummary } from '../../ui/EntrySummary'
import { oddsLabel } from '../../ui/odds'
import { OneOf } from './blanks'

/** A card, the odds and a test cast, from the game as it now reads. */
export function TrialPane({ draft, fresh }: { draft: GameDraft; fresh: GameTrial }) {
  const [played, setPlayed] = useState<{ from: GameTrial; now: GameTrial | null }>()
  const [picked, setPicked] = useState('')
  const { card, spells, last } = (played?.from === fresh && played.now) || fresh
  const spell = spells.find(({ id }) => id === picked) ?? spells[0]
  const show = (now: GameTrial | null) => setPlayed({ from: fresh, now })
  return (
    <>
      <div inert>
        <CharacterCard card={card} acting={false} />
      </div>
      {spell && (
        <div className="row">
          <OneOf
            label="Spell to test"
            words={Object.fromEntries(spells.map(({ id, name }) => [id, name]))}
            value={spell.id}
            onChange={setPicked}
          />
          <button {...REPEATABLE} onClick={() => void call('games:testCast', spell.id).then(show)}>
            <Dices /> Test cast
          </button>
          {last && (
            <button
              className="quiet icon"
              aria-label="Start the test again"
              title="Start the test again"
              onClick={() => void call('games:check', draft).then(({ trial }) => show(trial))}
            >
              <RotateCcw />
            </button>
          )}
        </div>
      )}
      {spell?.roll && (
        <table className="trial-odds" aria-label="Odds">
          <caption>{spell.roll}</caption>
          <tbody>
            {spell.odds.map((odds, index) => (
              <tr key={index} data-tone={odds.tone}>
                <th scope="row">{oddsLabel(odds, index)}</th>
                <td>{percent(odds.chance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div aria-live="polite">
        {typeof last === 'string' ? <Alert message={last} /> : last && <EntrySummary result={last} />}
      </div>
    </>
  )
}
