import {
  adjust,
  asItStands,
  askRoll,
  chooseDoubling,
  conclude,
  confirm,
  damage,
  note,
  recordRoll,
  refuse,
  remember,
  rollFormula,
  rollMishap,
  say,
  totalOf,
  type Assessment,
  type Cast,
  type Declaration,
  type DeclaredStep,
  type PlainStep,
  type Play,
  type Procedure,
  type Spell,
  type TableSlot,
  type Variables,
} from '../../kit'
import { diceOf, outcomeOf, wordNeeds } from './check'
import { takeEffectInFocus } from './focus'
import { formulaIn, variablesOf } from './numbers'
import { poolNamed, spend } from './pools'
import { lockKeyOf, raisedKeyOf, spellNumberNamed } from './sheet'

/** One cast, part way through its steps. `given` holds the numbers as they were when it was rolled. */
interface Casting {
  declaration: Declaration
  slot: TableSlot
  cast: Cast
  given: Variables
}

function amountOf(play: Play, { declaration, cast, given }: Casting, text: string, label: string): Procedure<number> {
  return rollFormula(play, formulaIn(declaration, text), { topic: `step ${label}`, who: cast.caster, label, given })
}

function* raise(play: Play, casting: Casting, step: Extract<PlainStep, { do: 'raise' }>): Procedure {
  const { caster, spell } = casting.cast
  const key = raisedKeyOf(step)
  const by = yield* amountOf(play, casting, step.by, `Rise in ${step.number}`)
  if (!spellNumberNamed(casting.declaration, step.number)) adjust(play, caster, key, by)
  else remember(play, caster, spell, key, Math.max(0, Number(caster.spells[spell.id]?.[key] ?? 0) + by))
}

/** `spell` is the cast's, with whatever has been doubled. */
function* takeStep(play: Play, casting: Casting, step: DeclaredStep, spell: Spell): Procedure {
  const { declaration, slot, cast, given } = casting
  const { caster, options } = cast
  switch (step.do) {
    case 'effect':
      return yield* takeEffectInFocus(play, { caster, spell, targets: options.targets(), given })
    case 'double':
      return
    case 'spend': {
      const pool = poolNamed(declaration, step.pool)
      return pool && (yield* spend(play, declaration, pool, cast, yield* amountOf(play, casting, step.amount, 'Cost')))
    }
    case 'lock':
      return remember(play, caster, cast.spell, lockKeyOf(step.until), true)
    case 'raise':
      return yield* raise(play, casting, step)
    case 'damage':
      return yield* damage(play, caster, {
        amount: yield* amountOf(play, casting, step.amount, 'Damage to the caster'),
      })
    case 'table':
      yield* rollMishap(play, {
        slot,
        caster,
        spell,
        given,
        modifier: yield* amountOf(play, casting, step.modifier, 'Added to the mishap roll'),
      })
      return
    case 'ask': {
      const yes = yield* confirm('declared', say`${caster}: ${step.question}`, 'no')
      note(play, `${step.question} ${yes ? 'Yes' : 'No'}`, caster)
      return yield* takeSteps(play, casting, yes ? step.yes : step.no, spell)
    }
  }
}

/** A doubling is chosen first, wherever it stands in the list, so that it is in time for the effect. */
function* takeSteps(play: Play, casting: Casting, steps: DeclaredStep[], asItWas: Spell): Procedure {
  const spell = steps.some((step) => step.do === 'double')
    ? yield* chooseDoubling(play, casting.cast.caster, asItWas)
    : asItWas
  for (const step of steps) yield* takeStep(play, casting, step, spell)
}

function* rollOutcome(play: Play, declaration: Declaration, { caster }: Cast, { check }: Assessment) {
  if (!declaration.check || !check) {
    play.heading.chance = 1
    return declaration.outcomes[0]
  }
  const roll = {
    topic: 'check',
    who: caster,
    label: 'Casting check',
    ...diceOf(declaration.check),
    details: play.hints,
  }
  const answer = yield* askRoll(roll)
  const needs = wordNeeds(declaration, declaration.check, check.target)
  recordRoll(play, roll, answer, roll.count > 1 ? `${totalOf(answer)}, ${needs}` : needs)
  return outcomeOf(declaration, declaration.check, totalOf(answer), check.target)
}

export function* rollCast(
  play: Play,
  declaration: Declaration,
  slot: TableSlot,
  cast: Cast,
  assessment: Assessment,
): Procedure {
  const now = variablesOf(declaration, cast.caster, cast.spell)
  // The game may have gained or renamed a number while the cast was parked.
  const given = { ...now, ...(yield* asItStands('numbers', now)) }
  const outcome =
    (yield* rollOutcome(play, declaration, cast, assessment)) ??
    refuse(`${declaration.name} has no outcome for that roll.`)
  conclude(play, cast.caster, outcome.name, outcome.tone)
  yield* takeSteps(play, { declaration, slot, cast, given }, outcome.steps, cast.spell)
}
