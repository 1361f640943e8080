import type { Option } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { capitalised } from '../../../shared/text'
import { chooseCharacters, offer, rollFormula, SKIP, tryFormula } from '../engine/asking'
import { formatDuration, parseDuration, type Duration } from '../notation/duration'
import { asTarget, rollEnd, startEffect, type NewEffect } from '../time/effects'
import { doubled, formatFormula, parseFormula, parseQuantity, trusted, type Variables } from '../notation/formula'
import { gameOf } from '../model/game'
import { damage, heal } from '../party/harm'
import { note, secretly, type Play, type Procedure, type World } from '../engine/play'
import { characterOf, everyone, isPresent, stat } from '../model/sheet'
import type { Character, Effect, Target } from '../model/state'

/** The tags that the core acts on, for a game to list beside its own. */
export const COMMON_TAGS: Option[] = [
  { id: 'heals', label: 'Its damage formula heals its targets' },
  { id: 'illusion', label: 'Its effect is hidden from the players’ screen' },
  { id: 'paralysis', label: 'Its targets cannot cast' },
]

export interface Working {
  caster: Character
  spell: Spell
  targets: Target[]
  variables?: Variables
}

export function splitNumber(line: string): [label: string, quantity: string] {
  const colon = line.indexOf(':')
  return [line.slice(0, Math.max(colon, 0)).trim(), line.slice(colon + 1).trim()]
}

export const durationOf = (spell: Spell): Duration => trusted(parseDuration(spell.duration))

export const amountLabel = (spell: Spell): string => (spell.tags.includes('heals') ? 'Healing' : 'Damage')

const withUnit = (amount: string | number, unit: string) => `${amount}${/^['’%]/.test(unit) ? '' : ' '}${unit}`.trim()

const twice = (text: string) => {
  const quantity = parseQuantity(text)
  const more = quantity && withUnit(formatFormula(doubled(quantity.formula)), quantity.unit)
  // Doubling can take a formula past the limits.
  return more && parseQuantity(more) ? more : undefined
}

/** The spell with each of its numbers doubled in turn. */
export function doublings(spell: Spell): (Option & { spell: Spell })[] {
  const duration = durationOf(spell)
  const longer =
    typeof duration !== 'string' && formatDuration(duration.map((part) => ({ ...part, amount: doubled(part.amount) })))
  const stronger = twice(spell.damage)
  const farther = twice(spell.range)
  const numbers = spell.numbers.map(splitNumber).map(([label, quantity], index) => {
    const more = twice(quantity)
    const lines = spell.numbers.with(index, `${label}: ${more}`)
    return more && { id: `number${index}`, label: `${label}: ${more}`, spell: { ...spell, numbers: lines } }
  })
  return [
    longer &&
      parseDuration(longer).ok && {
        id: 'duration',
        label: `Duration: ${longer}`,
        spell: { ...spell, duration: longer },
      },
    stronger && { id: 'damage', label: `${amountLabel(spell)}: ${stronger}`, spell: { ...spell, damage: stronger } },
    farther && { id: 'range', label: `Range: ${farther}`, spell: { ...spell, range: farther } },
    ...numbers,
  ].filter((option) => typeof option === 'object')
}

export function variablesOf(world: World, caster: Character, succ?: number): Variables {
  const game = gameOf(world, caster)
  return { succ, level: game && stat(caster, game.levelField) }
}

/** `Radius: succ*10 ft` becomes `Radius 30 ft`. */
export function* workOut(play: Play, who: Character | string, lines: readonly string[], variables: Variables) {
  const worded: string[] = []
  for (const [label, text] of lines.map(splitNumber)) {
    const quantity = parseQuantity(text)
    const value = quantity && (yield* rollFormula(play, quantity.formula, { who, label, variables }))
    worded.push(`${capitalised(label)} ${quantity ? withUnit(value ?? 0, quantity.unit) : text}`)
  }
  return worded.join(', ')
}

/** Works out a spell's range and numbers, and starts its timer if it lasts. */
export function* beginSpell(
  play: Play,
  working: Working,
  extras: Partial<NewEffect> = {},
): Procedure<Effect | undefined> {
  const { caster, spell, targets, variables = variablesOf(play, caster) } = working
  const illusion = spell.tags.includes('illusion')
  function* begin(): Procedure<Effect | undefined> {
    const range = yield* workOut(play, caster, parseQuantity(spell.range) ? [`Range: ${spell.range}`] : [], variables)
    const detail = yield* workOut(play, caster, spell.numbers, variables)
    const ends = yield* rollEnd(play, durationOf(spell), { who: caster, label: `${spell.name} duration`, variables })
    const numbers = [range, detail].filter(Boolean).join(', ')
    if (ends === undefined) return numbers ? void note(play, numbers, caster) : undefined
    const effect: NewEffect = {
      name: spell.name,
      kind: 'spell',
      owner: caster.id,
      game: spell.game,
      spell: spell.id,
      targets,
      ends,
      detail,
      tags: [...spell.tags],
      blocks: spell.tags.includes('paralysis') ? ['casting'] : [],
      shown: illusion ? 'nothing' : 'all',
    }
    return startEffect(play, { ...effect, ...extras }, numbers)
  }
  return yield* secretly(play, illusion, begin())
}

/** `undefined` when the spell deals nothing, or the GM skips its dice. */
export function* rollAmount(play: Play, { caster, spell, variables }: Working): Procedure<number | undefined> {
  if (!spell.damage) return undefined
  const amount = yield* tryFormula(play, trusted(parseFormula(spell.damage)), {
    who: caster,
    label: `${spell.name} ${amountLabel(spell).toLowerCase()}`,
    variables: variables ?? variablesOf(play, caster),
    options: [SKIP],
  })
  if (amount === undefined) return undefined
  const dealt = Math.max(0, Math.min(amount, LIMITS.number))
  note(play, `${amountLabel(spell)} ${dealt}`, caster)
  return dealt
}

export function* dealTo(play: Play, spell: Spell, target: Target, amount: number): Procedure {
  const character = characterOf(play, target.id)
  if (!character) return
  if (spell.tags.includes('heals')) heal(play, character, { amount })
  else yield* damage(play, character, { amount })
}

/** The targets named, or for a spell that harms or heals and was given none, whoever the GM picks afterwards. */
export function* struckBy(play: Play, { spell, targets }: Working): Procedure<Target[]> {
  const verb = spell.tags.includes('heals') ? 'heal' : 'hit'
  if (targets.length > 0 || !spell.damage || !(yield* offer('apply', `Who does it ${verb}?`))) return targets
  return (yield* chooseCharacters(`Who does ${spell.name} ${verb}?`, everyone(play).filter(isPresent))).map(asTarget)
}

/** A spell that nobody resists: its numbers, its timer, and its damage to the targets on the board. */
export function* takeEffect(play: Play, working: Working, extras?: Partial<NewEffect>): Procedure {
  yield* beginSpell(play, working, extras)
  const amount = yield* rollAmount(play, working)
  if (amount !== undefined)
    for (const target of yield* struckBy(play, working)) yield* dealTo(play, working.spell, target, amount)
}
