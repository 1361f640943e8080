import type { Args, Param, VerbInfo } from '../../shared/commands'
import type { Field } from '../../shared/fields'
import type { World } from '../rules/engine/play'
import { commonSpellFields } from '../rules/magic/library-checks'
import { timeLeft } from '../rules/model/conditions'
import { textField } from '../rules/model/fields'
import { gameById } from '../rules/model/game'
import { houseRuleFields } from '../rules/model/house-rules'
import { allEffects, characterOf, everyone, fieldsOf, gamesInPlay, nameOf, sheetFields } from '../rules/model/sheet'
import type { State } from '../rules/model/state'
import { named, type Lookup, type Named } from './names'

const NAME_FIELD = textField('name', 'Name')

/** Kept for as long as the library is unchanged, so that thousands of spells cost a keystroke nothing. */
const spellIndexes = new WeakMap<State['spells'], Map<string, Named[]>>()

function spellsOf(world: World, gameId: string): Named[] {
  const index = spellIndexes.get(world.state.spells) ?? new Map<string, Named[]>()
  spellIndexes.set(world.state.spells, index)
  const game = gameById(world, gameId)
  const names =
    index.get(gameId) ??
    Object.values(world.state.spells)
      .filter((spell) => spell.game === gameId)
      .flatMap((spell) => [
        named(spell.id, spell.name),
        ...(game?.aliasesOf?.(spell) ?? []).map(({ name, args }) => named(spell.id, name, spell.name, args)),
      ])
      .toSorted((a, b) => (a.key < b.key ? -1 : 1))
  index.set(gameId, names)
  return names
}

const whoIn = (world: World, args: Args) => (typeof args.who === 'string' ? characterOf(world, args.who) : undefined)

function spellLookup(world: World, param: Param, args: Args): Lookup {
  if (!param.of)
    return { noun: 'spell', likely: world.games.flatMap(({ id }) => spellsOf(world, id)), diceFollow: true }
  const caster = whoIn(world, args)
  const all = caster?.caster && caster.game ? spellsOf(world, caster.game) : []
  const wanted = param.of === 'known'
  const likely = all.filter(
    ({ id, args: alias }) => Object.hasOwn(caster?.spells ?? {}, id) === wanted && (wanted || !alias),
  )
  return { noun: `${gameById(world, caster?.game)?.name ?? ''} spell`.trim(), likely, others: all, diceFollow: true }
}

export const characterNames = (world: World): Named[] =>
  everyone(world).map(({ id, name, game, caster }) =>
    named(id, name, caster ? gameById(world, game)?.name : 'Non-caster'),
  )

/** Effects that share a name are told apart by a number: `Web`, `Web #2`. */
function effectNames(world: World): Named[] {
  const effects = allEffects(world).filter(({ kind }) => kind !== 'pending')
  return effects.map((effect) => {
    const namesakes = effects.filter(({ name }) => name.toLowerCase() === effect.name.toLowerCase())
    const whose =
      characterOf(world, effect.owner)?.name ?? effect.targets.map((target) => nameOf(world, target)).join(', ')
    const hint = [whose, timeLeft(world, effect.ends)].filter(Boolean).join(', ')
    return named(
      effect.id,
      namesakes.length > 1 ? `${effect.name} #${namesakes.indexOf(effect) + 1}` : effect.name,
      hint,
    )
  })
}

/** What a param can name, given the arguments before it. The command bar and the forms both ask here. */
export function lookupFor(world: World, param: Param, args: Args, verb: VerbInfo): Lookup | undefined {
  switch (param.type) {
    case 'character':
    case 'characters': {
      const all = characterNames(world)
      const fits = (id: string) => {
        const character = characterOf(world, id)
        return !verb.casters || (character?.caster && character.game === verb.game)
      }
      return { noun: 'character', likely: all.filter(({ id }) => fits(id)), others: all }
    }
    case 'spell':
    case 'spells':
      return spellLookup(world, param, args)
    case 'effect':
      return { noun: 'running effect', likely: effectNames(world) }
    case 'subject':
      return { noun: 'character or effect', likely: [...characterNames(world), ...effectNames(world)] }
    case 'game': {
      const names = world.games.map(({ id, name }) => named(id, name))
      return { noun: 'game', likely: world.games.map(({ id, name }) => named(id, id, name)), others: names }
    }
    case 'choice':
      return {
        noun: param.label.toLowerCase(),
        likely: (param.options ?? []).map(({ id, label }) => named(id, id, label)),
      }
    default:
      return undefined
  }
}

/** The fields that a `values` param holds, and whether any other number may be given too. */
export function fieldsFor(world: World, param: Param, args: Args): { fields: Field[]; open: boolean } {
  const game = typeof args.game === 'string' && args.game ? args.game : null
  if (param.of === 'campaign') return { fields: houseRuleFields(world), open: false }
  if (param.of === 'spell')
    return {
      fields: [...(gameById(world, game)?.spellFields ?? []), ...commonSpellFields(gameById(world, game))],
      open: false,
    }
  const character = whoIn(world, args)
  if (character) return { fields: [NAME_FIELD, ...fieldsOf(world, character)], open: true }
  return { fields: sheetFields(gameById(world, game) ?? gamesInPlay(world)[0], game !== null), open: true }
}
