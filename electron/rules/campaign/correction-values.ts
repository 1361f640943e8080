import type { Value } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { signed } from '../../../shared/text'
import { refuse, type Play, type Step, type World } from '../engine/play'
import { wholeNumberProblem } from '../model/fields'
import { gameOf } from '../model/game'
import { poolOf, restingValue } from '../model/pools'
import { characterOf, fieldOf, valueOf } from '../model/sheet'
import { lookUp, type Character } from '../model/state'
import { remember, setKnown } from '../party/changes'
import { rename, setValues } from '../party/characters'
import { CAMPAIGN, setSetting, settingOf } from './verbs'

/** One value that a change's `ref` points at. */
export interface Referent {
  label: string
  now: Value
  /** For a number: its range, and where it rests when nothing has been spent or suffered. */
  range?: [min: number, max: number]
  rest?: number
  /** The resets that bring it back. */
  resetBy: string[]
  set(play: Play, to: Value): Step
}

function spellReferent(world: World, character: Character, kind: string, spell: Spell): Referent | undefined {
  const memory = lookUp(character.spells, spell.id)
  const own = (play: Play) => characterOf(play, character.id) ?? character
  if (kind === 'knows' && spell.game === character.game) {
    const set = (play: Play, to: Value) => setKnown(play, own(play), spell, to === true)
    return { label: `${character.name}: knows ${spell.name}`, now: memory !== undefined, resetBy: [], set }
  }
  const declared = gameOf(world, character)?.memory.find(({ key }) => key === kind)
  const held = memory?.[kind]
  if (!declared || held === undefined) return undefined
  const label = `${character.name}: ${declared.label(spell)}`
  const common = { label, resetBy: [declared.resetBy] }
  if (typeof held !== 'number')
    return { ...common, now: held, set: (play, to) => remember(play, own(play), spell, kind, to === true) }

  const base = declared.base?.(spell) ?? 0
  const range: [number, number] = [base, base + LIMITS.dice]
  function set(play: Play, to: Value): void {
    const problem = wholeNumberProblem(label, to, ...range)
    if (problem) refuse(problem)
    remember(play, own(play), spell, kind, Number(to) - base)
  }
  return { ...common, now: base + held, range, rest: base, set }
}

/** `undefined` when the character or the spell is no longer in the campaign. */
export function referentOf(world: World, [who, key]: [string, string], told = key): Referent | undefined {
  const setting = who === CAMPAIGN ? settingOf(world, key) : undefined
  if (setting !== undefined)
    return { label: told.replace(/:$/, ''), now: setting, resetBy: [], set: (play, to) => setSetting(play, key, to) }

  const character = characterOf(world, who)
  if (!character) return undefined
  const label = `${character.name}: ${told}`
  if (key === 'name')
    return { label, now: character.name, resetBy: [], set: (play, to) => rename(play, character, String(to)) }
  const [kind = '', spellId] = key.split(':')
  const spell = lookUp(world.state.spells, spellId)
  if (spellId) return spell && spellReferent(world, character, kind, spell)

  const [now, field, pool] = [valueOf(character, key), fieldOf(world, character, key), poolOf(world, character, key)]
  if (now === undefined) return undefined
  // As a change, so that it does not count as a fresh start for the entries before it.
  const asChange = (to: Value) =>
    typeof to === 'number' && typeof now === 'number' ? signed(to - now).replace('−', '-') : to
  return {
    label,
    now,
    ...(field.type === 'number' && { range: [field.min, field.max] }),
    ...(pool && { rest: restingValue(world, character, pool) }),
    resetBy: Object.keys(pool?.refills ?? {}),
    set: (play, to) => setValues(play, character, { [key]: asChange(to) }),
  }
}
