import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { chooseCharacters, offerCharacters, SKIP } from '../engine/asking'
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
import { afterSave, makesSave } from './saves'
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

/** The targets named. With none, the GM may pick them at any time: before the roll, or as a second thought. */
export function* targetsOf(play: Play, spell: Spell, named: Target[]): Procedure<Target[]> {
  const among = everyone(play).filter(isPresent)
  const reaches = spell.damage !== '' || (among.length > 1 && !/^(self|caster only)$/i.test(spell.range))
  if (named.length > 0 || !reaches) return named
  const label = spell.damage ? `Who does it ${reachWord(spell)}?` : 'Who is it on?'
  const prompt = spell.damage ? say`Who does ${spell} ${reachWord(spell)}?` : say`Who is ${spell} on?`
  return (yield* offerCharacters('apply', label, prompt, among)).map(asTarget)
}

/** The ids of the targets on the board who save against the spell. */
export function* thoseWhoSave(play: Play, { spell, targets }: Working): Procedure<(string | undefined)[]> {
  const victims = spell.save ? targets.flatMap(({ id }) => characterOf(play, id) ?? []).filter(isPresent) : []
  const saved: string[] = []
  for (const victim of victims)
    if (yield* makesSave(play, victim, { name: spell, spell }, spell.game)) saved.push(victim.id)
  return saved
}

/** Starts the spell on those who have not avoided it. A save for half halves its time, where it has no damage to halve. */
export function* beginOnUnsaved(
  play: Play,
  working: Working,
  saved: (string | undefined)[],
  extras?: Partial<NewEffect>,
) {
  const { spell, targets } = working
  const isHalved = spell.save === 'half' && !spell.damage
  const caught = targets.filter(({ id }) => isHalved || !saved.includes(id))
  if (targets.length > 0 && caught.length === 0) return undefined
  const effect = yield* beginSpell(play, { ...working, targets: caught }, extras)
  if (!effect || typeof effect.ends !== 'number') return effect
  const halfway = effect.start + Math.floor((effect.ends - effect.start) / 2)
  for (const target of effect.targets) if (saved.includes(target.id)) target.ends = Math.max(effect.start + 1, halfway)
  return effect
}

/** A spell's numbers, its timer, and its damage to the targets on the board, each of whom has any save first. */
export function* takeEffect(play: Play, working: Working, extras?: Partial<NewEffect>): Procedure {
  const { spell, targets } = working
  if (!spell.save) yield* beginSpell(play, working, extras)
  const amount = yield* rollAmount(play, working)
  const saved = yield* thoseWhoSave(play, working)
  for (const target of amount === undefined ? [] : targets)
    yield* dealTo(play, spell, target, afterSave(amount ?? 0, spell.save, saved.includes(target.id)))
  if (spell.save) yield* beginOnUnsaved(play, working, saved, extras)
}
