import { fold } from '../../../../shared/text'
import { choose } from '../../engine/asking'
import { endEffect, nameOf, release } from '../../time/effects'
import { isHidden, note, record, secretIf, type Play, type Procedure, type World } from '../../engine/play'
import { allEffects, characterOf } from '../../model/sheet'
import type { Working } from '../../magic/spell-effects'
import type { Effect } from '../../model/state'
import { howHidden, strengthOf, weaken } from './strength'

const tagged = (world: World, tag: string) =>
  allEffects(world).filter(({ kind, tags }) => kind === 'spell' && tags.includes(tag))

function wordEffect(world: World, effect: Effect): string {
  const whose = characterOf(world, effect.owner)?.name
  const on = effect.targets.map((target) => nameOf(world, target)).join(', ')
  return `${effect.name} (${[whose, on && `on ${on}`, effect.strength && `strength ${effect.strength}`].filter(Boolean).join(', ')})`
}

/** The effect that a target names, by its own name or by whom it is on; failing that, the GM's choice. */
function* aim(play: Play, { spell, targets }: Working, among: Effect[]): Procedure<Effect | undefined> {
  const names = targets.map(({ name }) => fold(name))
  const named = among.filter((effect) =>
    [effect.name, ...effect.targets.map((target) => nameOf(play, target))].some((name) => names.includes(fold(name))),
  )
  if (named.length === 1 || among.length === 0) return named[0]
  const options = (named.length > 0 ? named : among).map((effect) => ({
    id: effect.id,
    label: wordEffect(play, effect),
  }))
  const id = yield* choose(`What is ${spell.name} aimed at?`, [...options, { id: 'none', label: 'None of these' }])
  return among.find((effect) => effect.id === id)
}

export function* dispel(play: Play, working: Working, successes: number): Procedure {
  const others = allEffects(play).filter(({ kind, owner }) => kind === 'spell' && owner !== working.caster.id)
  const effect = yield* aim(play, working, others)
  if (!effect) return
  if (effect.strength !== undefined) return yield* weaken(play, effect, successes, 'dispelled')
  const options = [
    { id: 'yes', label: 'Yes, it ends' },
    { id: 'no', label: 'No, it holds' },
  ]
  const details = ['It comes from a game whose spells have no strength, so this is the GM’s call.']
  if ((yield* choose(`Is ${effect.name} dispelled?`, options, details)) === 'yes') endEffect(play, effect, 'dispelled')
}

export function* unlock(play: Play, working: Working, successes: number): Procedure {
  const effect = yield* aim(play, working, tagged(play, 'lock'))
  if (effect) yield* weaken(play, effect, successes, working.spell.name)
}

export function seeInvisible(play: Play, { caster }: Working, successes: number): void {
  for (const effect of tagged(play, 'invisibility')) {
    const text = `To ${caster.name} alone, ${wordEffect(play, effect)} is ${howHidden(strengthOf(effect) - successes)}`
    const involved = [effect.owner, ...effect.targets.map(({ id }) => id)].flatMap((id) => characterOf(play, id) ?? [])
    record(play, { type: 'note', text, ...secretIf(effect.shown === 'nothing' || involved.some(isHidden)) }, caster)
  }
}

export function* freeFromParalysis(play: Play, working: Working): Procedure {
  const holds = allEffects(play).filter(({ tags }) => tags.includes('paralysis'))
  if (working.targets.length === 0) {
    const effect = yield* aim(play, working, holds)
    const names = effect?.targets.map((target, index) => ({ id: `victim${index}`, label: nameOf(play, target) })) ?? []
    const id = names.length > 1 ? yield* choose('Who is freed?', names) : names[0]?.id
    const victim = effect?.targets[names.findIndex((name) => name.id === id)]
    if (effect && victim) release(play, effect, victim, 'freed')
    else if (effect) endEffect(play, effect, 'freed')
  }
  const freed = working.targets.map(({ name }) => fold(name))
  for (const effect of holds)
    for (const target of effect.targets.filter((each) => freed.includes(fold(nameOf(play, each)))))
      release(play, effect, target, 'freed')
  note(play, 'Any paralysis on its target ends', working.caster)
}
