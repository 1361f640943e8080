import type { Declaration, DeclaredOutcome } from '../../../shared/declaration'
import { Checkbox } from '../../forms/inputs'
import { Name, OneOf, Sentences, Words } from './blanks'
import { OutcomeRange } from './OutcomeRange'
import { newOutcome, withCheck, withoutCheck } from './starting-points'
import { Steps } from './Steps'

export interface SectionProps {
  game: Declaration
  edit(changes: Partial<Declaration>): void
}

const WAYS = { over: 'at least', under: 'at most' }
const TONES = { great: 'a great success', good: 'a success', bad: 'a failure', dire: 'a dire failure' }

function Outcome({
  game,
  outcome,
  onChange,
}: {
  game: Declaration
  outcome: DeclaredOutcome
  onChange(next: DeclaredOutcome): void
}) {
  const edit = (changes: Partial<DeclaredOutcome>) => onChange({ ...outcome, ...changes })
  return (
    <div className="outcome-sentence" data-tone={outcome.tone}>
      On a <Name label="Outcome" value={outcome.name} onChange={(name) => edit({ name })} />, which is{' '}
      <OneOf label="Counts as" words={TONES} value={outcome.tone} onChange={(tone) => edit({ tone })} />,{' '}
      <OutcomeRange range={outcome} edit={edit} />
      <Steps game={game} steps={outcome.steps} onChange={(steps) => edit({ steps })} />
    </div>
  )
}

/** The check, if there is one, and what each outcome does. */
export function Casting({ game, edit }: SectionProps) {
  const { check, outcomes } = game
  const [only] = outcomes
  const editCheck = (changes: Partial<Declaration['check']>) => check && edit({ check: { ...check, ...changes } })
  return (
    <section>
      <h3>Casting</h3>
      <Checkbox
        label="A cast needs a roll"
        value={check !== null}
        onChange={(rolls) => edit(rolls ? withCheck(game) : withoutCheck(game))}
      />
      {check && (
        <>
          <p>
            Roll <Words label="Dice" value={check.dice} onChange={(dice) => editCheck({ dice })} />, add{' '}
            <Words
              label="Added to the roll"
              placeholder="nothing"
              value={check.bonus}
              onChange={(bonus) => editCheck({ bonus })}
            />
            , and try for{' '}
            <OneOf label="Over or under" words={WAYS} value={check.way} onChange={(way) => editCheck({ way })} />{' '}
            <Words label="Target" value={check.target} onChange={(target) => editCheck({ target })} />.
          </p>
          <small>A roll that meets its target beats it by 0.</small>
          <Sentences
            noun="outcome"
            items={outcomes}
            fewest={1}
            most={12}
            fresh={() => newOutcome(game)}
            onChange={(next) => edit({ outcomes: next })}
          >
            {(outcome, onChange) => <Outcome game={game} outcome={outcome} onChange={onChange} />}
          </Sentences>
        </>
      )}
      {!check && only && (
        <div className="outcome-sentence" data-tone="good">
          On every cast:
          <Steps game={game} steps={only.steps} onChange={(steps) => edit({ outcomes: [{ ...only, steps }] })} />
        </div>
      )}
    </section>
  )
}
