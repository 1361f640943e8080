import type { Args, Param, VerbInfo } from '../../shared/commands'
import type { Field } from '../../shared/fields'
import type { Table } from '../../shared/library'
import type { World } from '../rules/engine/play'
import { commonSpellFields } from '../rules/magic/library-checks'
import { SAVE_FIELD } from '../rules/magic/saves'
import { tableIn } from '../rules/magic/tables'
import { timeLeft } from '../rules/model/conditions'
import { textField } from '../rules/model/fields'
import { gameById } from '../rules/model/game'
import { gamesShown, partedByGame } from '../rules/model/games-shown'
import { CALENDAR_RULES, houseRuleFields } from '../rules/model/house-rules'
import {
  allEffects,
  characterOf,
  everyone,
  fieldsOf,
  gamesInPlay,
  isPresent,
  nameOf,
  sheetFields,
} from '../rules/model/sheet'
import type { Character, Effect, State } from '../rules/model/state'
import { bandName } from '../rules/party/bands'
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
  if (!param.of) {
    const [likely, others] = [gamesShown(world), world.games].map((games) =>
      games.flatMap(({ id }) => spellsOf(world, id)),
    )
    return { noun: 'spell', likely: likely ?? [], others, diceFollow: true }
  }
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

/** Names for several at once: `Ghouls`, `party`, `foes`. Their id is their members', with commas. */
export function groupNames(world: World, evenAbsent = false): Named[] {
  const among = everyone(world).filter((character) => evenAbsent || isPresent(character))
  const bands = [...new Set(among.flatMap((character) => bandName(character) ?? []))]
  const groups: [names: string[], members: Character[]][] = [
    [['party'], among.filter(({ values }) => !values.npc)],
    [['foes'], among.filter(({ values }) => values.npc)],
    ...bands.map((band): [string[], Character[]] => [pluralsOf(band), among.filter((each) => bandName(each) === band)]),
  ]
  return groups.flatMap(([names, members]) =>
    members.length > 0
      ? names.map((name) => named(members.map(({ id }) => id).join(), name, `All ${members.length}`))
      : [],
  )
}

const pluralsOf = (name: string) =>
  [
    ...new Set([`${name}s`, `${name}es`, name.replace(/fe?$/, 'ves').replace(/y$/, 'ies').replace(/man$/, 'men')]),
  ].filter((each) => each !== name)

/** Effects that share a name are told apart by a number: `Web #1`, `Web #2`. The bare name stands for them all. */
function effectNames(world: World): Pick<Lookup, 'likely' | 'others'> {
  const effects = allEffects(world).filter(({ kind }) => kind !== 'pending')
  const namesakesOf = (effect: Effect) => effects.filter(({ name }) => name.toLowerCase() === effect.name.toLowerCase())
  const likely = effects.map((effect) => {
    const namesakes = namesakesOf(effect)
    const whose =
      characterOf(world, effect.owner)?.name ?? effect.targets.map((target) => nameOf(world, target)).join(', ')
    const hint = [whose, timeLeft(world, effect.ends)].filter(Boolean).join(', ')
    return named(
      effect.id,
      namesakes.length > 1 ? `${effect.name} #${namesakes.indexOf(effect) + 1}` : effect.name,
      hint,
    )
  })
  return {
    likely,
    others: effects.map((effect) =>
      named(
        namesakesOf(effect)
          .map(({ id }) => id)
          .join(),
        effect.name,
      ),
    ),
  }
}

/** A table goes by its name, and by the slot that it fills. */
function tableNames(world: World): Pick<Lookup, 'likely' | 'others'> {
  const slots = world.games.flatMap(({ tableSlots }) => tableSlots)
  const [shown, hidden] = partedByGame(world, Object.values(world.state.tables))
  const bySlot = slots.flatMap((slot) => {
    const table = tableIn(world, slot)
    return table ? [named(table.id, slot.id), named(table.id, slot.label)] : []
  })
  const byName = ({ id, name, dice }: Table) => named(id, name, dice)
  return { likely: shown.map(byName), others: [...hidden.map(byName), ...bySlot] }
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
      return { noun: 'running effect', ...effectNames(world) }
    case 'table':
      return { noun: 'table', ...tableNames(world), diceFollow: true }
    case 'subject':
      return {
        noun: 'character or effect',
        likely: [...characterNames(world), ...effectNames(world).likely],
        others: groupNames(world),
      }
    case 'game': {
      const names = world.games.flatMap(({ id, name }) => [named(id, id), named(id, name)])
      return { noun: 'game', likely: gamesShown(world).map(({ id, name }) => named(id, id, name)), others: names }
    }
    case 'choice':
      return {
        noun: 'choice',
        likely: (param.options ?? []).map(({ id, label }) => named(id, id, label)),
      }
    default:
      return undefined
  }
}

export interface FieldChoice {
  fields: Field[]
  /** Those that are suggested, if not all. */
  offered?: Field[]
  /** Any other number may be given too. */
  open: boolean
}

/** The fields that a `values` param holds. */
export function fieldsFor(world: World, param: Param, args: Args): FieldChoice {
  const game = typeof args.game === 'string' && args.game ? args.game : null
  if (param.of === 'campaign')
    return {
      fields: houseRuleFields(world),
      offered: houseRuleFields({ ...world, games: gamesShown(world) }),
      open: false,
    }
  if (param.of === 'calendar') return { fields: CALENDAR_RULES, open: false }
  if (param.of === 'spell')
    return {
      fields: [SAVE_FIELD, ...(gameById(world, game)?.spellFields ?? []), ...commonSpellFields(gameById(world, game))],
      open: false,
    }
  const character = whoIn(world, args)
  if (character) return { fields: [NAME_FIELD, ...fieldsOf(world, character)], open: true }
  return { fields: sheetFields(gameById(world, game) ?? gamesInPlay(world)[0], game !== null), open: true }
}
