import type { Args, Choice, FormInput, VerbInfo } from '../../shared/commands'
import type { World } from '../rules/engine/play'
import { gameOf } from '../rules/model/game'
import { gamesShown } from '../rules/model/games-shown'
import { allEffects, characterOf, everyone, isGone, isHidden, isPresent, nameOf } from '../rules/model/sheet'
import { lookUp, type Character } from '../rules/model/state'
import { lookupFor } from './vocabulary'

const AMONG: Record<string, (character: Character) => boolean> = {
  everyone: () => true,
  friends: (character) => isPresent(character) && !isHidden(character),
  away: ({ values }) => values.away,
  gone: isGone,
}

/** Someone already chosen stays on the list whatever has become of them, so that the form shows all that it sends. */
function characterChoices(world: World, verb: VerbInfo, input: FormInput, args: Args): Choice[] {
  const byName = input.type.startsWith('target')
  const needsSpells =
    input.key === 'who' && verb.params.some(({ type, of, optional }) => type.startsWith('spell') && of && !optional)
  const allowed = lookupFor(world, input, args, verb)?.likely.map(({ id }) => id)
  const fits = (character: Character) =>
    (AMONG[input.among ?? ''] ?? isPresent)(character) &&
    (allowed?.includes(character.id) ?? true) &&
    (character.caster || !needsSpells)
  const idOf = ({ id, name }: Character) => (byName ? name : id)
  return everyone(world)
    .filter((character) => fits(character) || [args[input.key]].flat().includes(idOf(character)))
    .toSorted((a, b) => Number(a.values.npc) - Number(b.values.npc))
    .map((character) => ({
      id: idOf(character),
      label: character.name,
      group: character.values.npc ? 'Foes' : 'Party',
    }))
}

function affectedChoices(world: World, { effect }: Args): Choice[] {
  const targets = lookUp(world.state.effects, String(effect))?.targets ?? []
  return targets.map((target) => nameOf(world, target)).map((name) => ({ id: name, label: name }))
}

/** A spell that the rules bar is offered only once the GM overrides them. One under study cannot be begun again. */
function learnable(world: World, input: FormInput, args: Args, choices: Choice[]): Choice[] {
  const student = characterOf(world, String(args.who))
  if (!student) return []
  const studies = allEffects(world).filter(({ kind, owner }) => kind === 'study' && owner === student.id)
  return choices.filter(({ id }) => {
    const spell = lookUp(world.state.spells, id)
    if (!spell || (input.type === 'spell' && studies.some((study) => study.spell === id))) return false
    return args.anyway === true || !gameOf(world, student)?.cannotLearn?.(student, spell)
  })
}

function gameChoices(world: World): Choice[] {
  const shown = gamesShown(world)
  const others = world.games.filter((game) => !shown.includes(game))
  return [
    ...shown.map(({ id, name }) => ({ id, label: name })),
    ...others.map(({ id, name }) => ({ id, label: name, group: 'Other games' })),
  ]
}

/** What a form offers for one of its inputs, given the rest. */
export function choicesFor(world: World, verb: VerbInfo, input: FormInput, args: Args): Choice[] {
  if (input.among === 'affected') return affectedChoices(world, args)
  if (/^(character|target)/.test(input.type)) return characterChoices(world, verb, input, args)
  if (input.type === 'game') return gameChoices(world)
  if (input.type === 'choice') return input.options ?? []
  const names = (lookupFor(world, input, args, verb)?.likely ?? []).filter((each) => !each.args)
  const choices = names.map(({ id, label, hint }) => ({ id, label, ...(input.type === 'effect' && { hint }) }))
  return input.of === 'unknown' ? learnable(world, input, args, choices) : choices
}
