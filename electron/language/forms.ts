import type { Command, FormView, VerbInfo } from '../../shared/commands'
import { defaultsOf, type Option } from '../../shared/fields'
import { paramsFor } from '../rules/engine/arguments'
import type { World } from '../rules/engine/play'
import { shownRule } from '../rules/model/house-rules'
import { characterOf } from '../rules/model/sheet'
import { lookUp } from '../rules/model/state'
import { characterNames, fieldsFor, lookupFor } from './vocabulary'

export function infoOf({ name, aliases, title, group, summary, example, params, rolls, game }: VerbInfo): VerbInfo {
  return { name, aliases, title, group, summary, example, params, rolls, game }
}

/** A verb as a form: the same params and names that its line takes. */
export function formOf(world: World, verb: VerbInfo, { args }: Command): Omit<FormView, 'preview'> {
  const spell = typeof args.spell === 'string' ? lookUp(world.state.spells, args.spell) : undefined
  const params = paramsFor(world, verb, args).filter(
    ({ needs, typedOnly }) => !typedOnly && (!needs || !spell || spell.tags.includes(needs) || spell.values[needs]),
  )
  const options = params.map((param): [string, Option[]] => {
    const names =
      lookupFor(world, param, args, verb)?.likely ?? (param.type.startsWith('target') ? characterNames(world) : [])
    const labelled = param.type === 'game' || param.type === 'choice'
    return [
      param.key,
      names.filter((each) => !each.args).map(({ id, label, hint }) => ({ id, label: (labelled && hint) || label })),
    ]
  })
  const holder = params.find(({ type }) => type === 'values')
  const who = typeof args.who === 'string' ? characterOf(world, args.who) : undefined
  const fields = holder ? fieldsFor(world, holder, args).fields.filter(({ running }) => who || !running) : []
  const rules =
    (holder?.of === 'campaign' || holder?.of === 'calendar') &&
    Object.fromEntries(fields.map((field) => [field.key, shownRule(world, field)]))
  return {
    verb: { ...infoOf(verb), params },
    options: Object.fromEntries(options),
    fields,
    takesExtras: holder ? fieldsFor(world, holder, args).open : false,
    values: rules || (holder && who ? { ...who.values, name: who.name } : defaultsOf(fields)),
  }
}
