import type { Declaration, DeclaredStep, PlainStep } from '../../../shared/declaration'
import { RESET_WORDS } from '../../../shared/resets'
import { OneOf, Sentences, Words } from './blanks'
import { newStep } from './starting-points'

const PLAIN_STEPS: Record<PlainStep['do'], string> = {
  effect: 'the spell takes effect',
  double: 'double one of its numbers',
  spend: 'spend',
  lock: 'lock the spell',
  raise: 'raise',
  damage: 'the caster takes damage of',
  table: 'roll for a mishap',
}
const STEPS = { ...PLAIN_STEPS, ask: 'ask' }

const byName = (items: { name: string }[]) => Object.fromEntries(items.map(({ name }) => [name, name]))

interface StepProps {
  game: Declaration
  step: DeclaredStep
  edit(step: DeclaredStep): void
}

function RestOfStep({ game, step, edit }: StepProps) {
  const amount = 'amount' in step && (
    <Words label="Amount" value={step.amount} onChange={(next) => edit({ ...step, amount: next })} />
  )
  const until = 'until' in step && (
    <>
      until{' '}
      <OneOf label="Until" words={RESET_WORDS} value={step.until} onChange={(next) => edit({ ...step, until: next })} />
    </>
  )
  switch (step.do) {
    case 'spend':
      return (
        <>
          {amount} from{' '}
          <OneOf
            label="Pool"
            words={byName(game.pools)}
            value={step.pool}
            onChange={(pool) => edit({ ...step, pool })}
          />
        </>
      )
    case 'raise':
      return (
        <>
          <OneOf
            label="Number"
            words={byName([...game.spellNumbers, ...game.casterNumbers])}
            value={step.number}
            onChange={(number) => edit({ ...step, number })}
          />{' '}
          by <Words label="By" value={step.by} onChange={(by) => edit({ ...step, by })} /> {until}
        </>
      )
    case 'table':
      return (
        <>
          and add{' '}
          <Words
            label="Added to the mishap roll"
            placeholder="nothing"
            value={step.modifier}
            onChange={(modifier) => edit({ ...step, modifier })}
          />
        </>
      )
    case 'ask':
      return (
        <>
          <Words label="Question" value={step.question} onChange={(question) => edit({ ...step, question })} />
          {(['yes', 'no'] as const).map((answer) => (
            <div key={answer} role="group" aria-label={`If ${answer}`}>
              If {answer}:
              <Steps game={game} plain steps={step[answer]} onChange={(steps) => edit({ ...step, [answer]: steps })} />
            </div>
          ))}
        </>
      )
    default:
      return amount || until
  }
}

interface Props {
  game: Declaration
  steps: DeclaredStep[]
  /** They follow a question, and cannot ask another. */
  plain?: boolean
  onChange(steps: DeclaredStep[]): void
}

export function Steps({ game, steps, plain, onChange }: Props) {
  const fresh = () => newStep(game, game.pools.length > 0 ? 'spend' : 'lock')
  return (
    <div className="steps">
      <Sentences noun="step" items={steps} most={12} fresh={fresh} onChange={onChange}>
        {(step, edit) => (
          <>
            <OneOf<DeclaredStep['do']>
              label="Step"
              words={plain ? (PLAIN_STEPS as typeof STEPS) : STEPS}
              value={step.do}
              onChange={(kind) => edit(newStep(game, kind))}
            />{' '}
            <RestOfStep game={game} step={step} edit={edit} />
          </>
        )}
      </Sentences>
    </div>
  )
}
