import type { Args, Command, FormInput, FormView, FormWording, Param, VerbInfo } from '../../shared/commands'
import { defaultsOf, type Field, type Values } from '../../shared/fields'
import { fold } from '../../shared/text'
import { paramsFor } from '../rules/engine/arguments'
import { exampleOf } from '../rules/engine/examples'
import type { World } from '../rules/engine/play'
import { gameById, gameOf } from '../rules/model/game'
import { shownRule } from '../rules/model/house-rules'
import { characterOf } from '../rules/model/sheet'
import { lookUp } from '../rules/model/state'
import { choicesFor } from './form-choices'
import { FORM_WORDING, USUAL_WORDING } from './form-wording'
import { fieldsFor } from './vocabulary'

export function infoOf(world: World, verb: VerbInfo, args?: Args): VerbInfo {
  const { name, aliases, title, group, summary, params, rolls, game } = verb
  return { name, aliases, title, group, summary, example: exampleOf(world, verb, args), params, rolls, game }
}

export const wordingOf = (world: World, { name, game }: VerbInfo): FormWording =>
  lookUp(game ? (gameById(world, game)?.forms ?? {}) : FORM_WORDING, name) ?? {}

/** A game words the params that it adds to a shared verb. */
function inputOf(world: World, verb: VerbInfo, param: Param): FormInput {
  const own = wordingOf(world, { ...verb, game: param.game ?? verb.game }).inputs?.[param.key]
  return { ...param, ...USUAL_WORDING[param.type], ...(own ?? USUAL_WORDING[param.key]) }
}

export const isGiven = (value: Args[string] | undefined): boolean =>
  typeof value === 'object' ? Object.keys(value).length > 0 : value !== undefined && value !== '' && value !== false

/** What the fields hold before the GM changes them. */
function valuesHeld(world: World, { of }: Param, fields: Field[], args: Args): Values {
  if (of === 'campaign' || of === 'calendar')
    return Object.fromEntries(fields.map((field) => [field.key, shownRule(world, field)]))
  if (of === 'spell') {
    const name = fold(String(args.name ?? ''))
    const old = Object.values(world.state.spells).find((spell) => spell.game === args.game && fold(spell.name) === name)
    if (!old) return defaultsOf(fields)
    const { text, range, duration, damage, numbers, tags, save } = old
    return { ...defaultsOf(fields), text, range, duration, damage, numbers, tags, ...(save && { save }), ...old.values }
  }
  const who = characterOf(world, String(args.who))
  return who ? { ...who.values, name: who.name } : defaultsOf(fields)
}

function sheetOf(
  world: World,
  holder: Param | undefined,
  args: Args,
): Pick<FormView, 'fields' | 'takesExtras' | 'values'> {
  if (!holder) return { fields: [], takesExtras: false, values: {} }
  const { fields: all, offered = all, open } = fieldsFor(world, holder, args)
  const who = characterOf(world, String(args.who))
  const pools = (who && gameOf(world, who)?.pools) ?? []
  const lacks = (key: string) => who && pools.some((pool) => pool.key === key && pool.applies?.(world, who) === false)
  const fields = offered.filter(({ key, running }) => (who || !running) && !lacks(key))
  return { fields, takesExtras: open, values: valuesHeld(world, holder, fields, args) }
}

const PICKED = ['character', 'characters', 'spell', 'spells', 'table']

/** A verb as a form: the same params and names that its line takes, in a form's own words. */
export function formOf(world: World, verb: VerbInfo, { args }: Command): Omit<FormView, 'preview'> {
  const wording = wordingOf(world, verb)
  const spell = typeof args.spell === 'string' ? lookUp(world.state.spells, args.spell) : undefined
  const params = paramsFor(world, verb, args).filter(
    ({ needs, typedOnly }) => !typedOnly && (!needs || !spell || spell.tags.includes(needs) || spell.values[needs]),
  )
  const { order = [] } = wording
  const placeOf = ({ key }: Param) => (order.includes(key) ? order.indexOf(key) : order.length)
  const worded = params.map((param) => inputOf(world, verb, param)).toSorted((a, b) => placeOf(a) - placeOf(b))
  const options = Object.fromEntries(worded.map((input) => [input.key, choicesFor(world, verb, input, args)]))
  const applies = ({ key, type, optional, among, needs, of, onlyWith, onlyWithout }: FormInput) => {
    if (optional && (PICKED.includes(type) || among === 'affected') && options[key]?.length === 0) return false
    if (type === 'values' && of === 'caster' && params.some((each) => each.key === 'who')) return isGiven(args.who)
    if (needs) return Boolean(spell)
    return (!onlyWith || isGiven(args[onlyWith])) && !(onlyWithout && isGiven(args[onlyWithout]))
  }
  const holder = params.find(({ type }) => type === 'values')
  return {
    verb: { ...infoOf(world, verb, args), params },
    args,
    intro: wording.intro ?? verb.summary,
    button: wording.button ?? verb.title,
    inputs: worded.filter(applies),
    options,
    ...sheetOf(world, holder, args),
  }
}

/** The command with what is obvious filled in: the campaign's game, and anything that has only one choice. */
export function withObviousArgs(world: World, verb: VerbInfo, command: Command): Command {
  const args = { ...command.args }
  for (const input of verb.params.filter(({ key }) => !(key in args)).map((param) => inputOf(world, verb, param))) {
    if (input.start) args[input.key] = input.start
    if (input.optional || !['character', 'effect', 'game'].includes(input.type)) continue
    const [first, second] = choicesFor(world, verb, input, args)
    if (first && (!second || input.type === 'game')) args[input.key] = first.id
  }
  return { ...command, args }
}

/** The arguments that the form shows. One that it has stopped showing is not sent. */
export function argsShown({ inputs, options }: Pick<FormView, 'inputs' | 'options'>, args: Args): Args {
  const shown: Args = {}
  for (const { key, type, among } of inputs) {
    const value = args[key]
    const isOffered = (id: unknown) => options[key]?.some((choice) => choice.id === id)
    if (value === undefined) continue
    if (Array.isArray(value) && (type !== 'targets' || among === 'affected')) shown[key] = value.filter(isOffered)
    else if (type === 'amount' && /^\s*-?\d+\s*$/.test(String(value))) shown[key] = Number(value)
    else if (type !== 'spell' || isOffered(value)) shown[key] = value
  }
  return Object.fromEntries(Object.entries(shown).filter(([, value]) => isGiven(value)))
}
