import {
  allEffects,
  characterOf,
  choose,
  confirm,
  endEffect,
  isSameTarget,
  nameOf,
  note,
  release,
  say,
  type Effect,
  type Play,
  type Procedure,
  type Words,
  type Working,
  type World,
} from '../../kit'
import { effectsHolding, holds } from './effect-data'
import { howHidden, weaken } from './strength'

const tagged = (world: World, tag: string) => effectsHolding(world, 'spell').filter(({ tags }) => tags.includes(tag))

function wordEffect(world: World, effect: Effect): Words {
  const owner = characterOf(world, effect.owner)
  const targets = effect.targets.map((target) => ({ id: target.id, name: nameOf(world, target) }))
  const on = targets.length > 0 ? say`, on ${targets}` : ''
  const strength = holds(effect, 'spell') ? `, strength ${effect.data.strength}` : ''
  return say`${effect} (${owner ?? 'the GM'}${on}${strength})`
}

/** The effect that a target names, by its own name or by whom it is on; failing that, the GM's choice. */
function* aim<T extends Effect>(play: Play, { spell, targets }: Working, among: T[]): Procedure<T | undefined> {
  const isNamed = (effect: Effect) =>
    targets.some((target) => [{ name: effect.name }, ...effect.targets].some((each) => isSameTarget(each, target)))
  const named = among.filter(isNamed)
  if (named.length === 1 || among.length === 0) return named[0]
  const options = (named.length > 0 ? named : among).map((effect) => ({
    id: effect.id,
    label: say`${wordEffect(play, effect)}`.text,
  }))
  const id = yield* choose('aim', say`What is ${spell} aimed at?`, [...options, { id: 'none', label: 'None of these' }])
  return among.find((effect) => effect.id === id)
}

export function* dispel(play: Play, working: Working, successes: number): Procedure {
  const others = allEffects(play).filter(({ kind, owner }) => kind === 'spell' && owner !== working.caster.id)
  const effect = yield* aim(play, working, others)
  if (!effect) return
  if (holds(effect, 'spell')) return yield* weaken(play, effect, successes, 'dispelled')
  const details = ['It comes from a game whose spells have no strength, so this is the GM’s call.']
  if (yield* confirm('dispelled', say`Is ${effect} dispelled?`, 'yes', details)) endEffect(play, effect, 'dispelled')
}

export function* unlock(play: Play, working: Working, successes: number): Procedure {
  const effect = yield* aim(play, working, tagged(play, 'lock'))
  if (effect) yield* weaken(play, effect, successes, 'unlocked')
}

export function seeInvisible(play: Play, { caster }: Working, successes: number): void {
  for (const effect of tagged(play, 'invisibility'))
    note(
      play,
      say`To ${caster} alone, ${wordEffect(play, effect)} is ${howHidden(effect.data.strength - successes)}`,
      caster,
    )
}

export function* freeFromParalysis(play: Play, working: Working): Procedure {
  const paralyses = allEffects(play).filter(({ tags }) => tags.includes('paralysis'))
  const effect = working.targets.length === 0 ? yield* aim(play, working, paralyses) : undefined
  if (effect) {
    const names = effect.targets.map((target, index) => ({ id: `victim${index}`, label: nameOf(play, target) }))
    const id = names.length > 1 ? yield* choose('freed', 'Who is freed?', names) : names[0]?.id
    const victim = effect.targets[names.findIndex((name) => name.id === id)]
    if (victim) release(play, effect, victim, 'freed')
    else endEffect(play, effect, 'freed')
  }
  for (const paralysis of paralyses)
    for (const victim of paralysis.targets.filter((each) => working.targets.some((freed) => isSameTarget(each, freed))))
      release(play, paralysis, victim, 'freed')
  note(play, 'Any paralysis on its target ends', working.caster)
}
