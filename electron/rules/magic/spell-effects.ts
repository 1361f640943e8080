import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { chooseCharacters, offer, SKIP } from '../engine/asking'
import { say } from '../engine/phrase'
import type { Play, Procedure } from '../engine/play'
import { note } from '../engine/recording'
import { optionsOf } from '../model/fields'
import { asTarget, characterOf, everyone, isPresent } from '../model/sheet'
import type { Character, Effect, Target } from '../model/state'
import { parseDuration } from '../notation/duration'
import type { Variables } from '../notation/formula'
import { parseFormula, parseQuantity } from '../notation/parse-formula'
import { damage, heal } from '../party/harm'
import { tryFormula } from '../party/rolling'
import { rollEnd, startEffect, type NewEffect } from '../time/effects'
import { amountLabel, inSpell, wordsOf, workOut } from './spell-numbers'

/** The tags that the core acts on, for a game to list beside its own. */
export const COMMON_TAGS = optionsOf({
  heals: 'Its damage formula heals its targets',
  illusion: 'Its effect is hidden from the players’ screen',
  paralysis: 'Its targets can take no action',
  'until-hurt': 'A wound frees its target',
})

/** A spell that is taking effect. */
export interface Working<Of extends Spell = Spell> {
  caster: Character
  spell: Of
  targets: Target[]
  /** What the cast came to, for its formulas. */
  given?: Variables
}

const rollerOf = ({ caster, spell, given }: Working) => ({ who: caster, game: spell.game, given })

/** Works out a spell's range and numbers, and starts its timer if it lasts. */
export function* beginSpell(play: Play, working: Working, extras?: Partial<NewEffect>): Procedure<Effect | undefined> {
  const { caster, spell, targets } = working
  const words = wordsOf(play, spell)
  const isIllusion = spell.tags.includes('illusion')
  const first = play.events.length
  const roller = rollerOf(working)
  const range = yield* workOut(play, parseQuantity(spell.range, words) ? [`Range: ${spell.range}`] : [], roller)
  const detail = yield* workOut(play, spell.numbers, roller)
  const duration = inSpell(spell, parseDuration(spell.duration, words))
  const ends = yield* rollEnd(play, duration, { ...roller, label: say`${spell} duration` })
  const numbers = [range, detail].filter(Boolean).join(', ')
  if (ends === undefined && numbers) note(play, numbers, caster)
  const workings = play.events.slice(first)
  if (isIllusion) for (const event of workings) event.secret = true
  if (ends === undefined) return undefined

  const draft: NewEffect = {
    name: spell.name,
    kind: 'spell',
    owner: caster.id,
    game: spell.game,
    spell: spell.id,
    targets,
    ends,
    detail,
    tags: [...spell.tags],
    blocks: spell.tags.includes('paralysis') ? ['acting'] : [],
    shown: isIllusion ? 'nothing' : 'all',
  }
  const effect = startEffect(play, { ...draft, ...extras }, numbers)
  // The players see one of their own cast a spell, even if its effect is then hidden. A foe's cast goes with its effect.
  for (const part of caster.values.npc ? [play.heading] : workings) part.about = [...(part.about ?? []), effect.id]
  return effect
}

/** `undefined` when the spell deals nothing, or the GM skips its dice. */
export function* rollAmount(play: Play, working: Working): Procedure<number | undefined> {
  const { caster, spell } = working
  if (!spell.damage) return undefined
  const formula = inSpell(spell, parseFormula(spell.damage, wordsOf(play, spell)))
  const label = say`${spell} ${amountLabel(spell).toLowerCase()}`
  const amount = yield* tryFormula(play, formula, { ...rollerOf(working), topic: 'amount', label, options: [SKIP] })
  if (amount === undefined) return undefined
  const dealt = Math.max(0, Math.min(amount, LIMITS.number))
  note(play, `${amountLabel(spell)} ${dealt}`, caster)
  return dealt
}

export function* dealTo(play: Play, spell: Spell, target: Target, amount: number): Procedure {
  const character = characterOf(play, target.id)
  if (character) yield* (spell.tags.includes('heals') ? heal : damage)(play, character, { amount })
}

const reachWord = (spell: Spell) => (spell.tags.includes('heals') ? 'heal' : 'hit')

export function* askWhoIsStruck(play: Play, spell: Spell): Procedure<Target[]> {
  const among = everyone(play).filter(isPresent)
  return (yield* chooseCharacters('struck', say`Who does ${spell} ${reachWord(spell)}?`, among)).map(asTarget)
}

/** The targets named, or for a spell that harms or heals and was given none, whoever the GM picks afterwards. */
export function* struckBy(play: Play, { spell, targets }: Working): Procedure<Target[]> {
  const asks = targets.length === 0 && spell.damage && (yield* offer('apply', `Who does it ${reachWord(spell)}?`))
  return asks ? yield* askWhoIsStruck(play, spell) : targets
}

/** A spell that nobody resists: its numbers, its timer, and its damage to the targets on the board. */
export function* takeEffect(play: Play, working: Working, extras?: Partial<NewEffect>): Procedure {
  yield* beginSpell(play, working, extras)
  const amount = yield* rollAmount(play, working)
  if (amount === undefined) return
  for (const target of yield* struckBy(play, working)) yield* dealTo(play, working.spell, target, amount)
}
