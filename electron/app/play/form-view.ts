import type { Args, Choice, Command, FormView, VerbInfo } from '../../../shared/commands'
import type { Values } from '../../../shared/fields'
import { fail } from '../../../shared/result'
import { argsShown, formOf, withObviousArgs, wordingOf } from '../../language/forms'
import { missingInput } from '../../language/missing-input'
import { wordFormRefusal, type Refused } from '../../language/refusals'
import { dispatch } from '../../rules/engine/arguments'
import type { World } from '../../rules/engine/play'
import type { Setting } from '../../rules/engine/rerun'
import { gameById, gameOf } from '../../rules/model/game'
import { extraField, sheetFields } from '../../rules/model/sheet'
import { lookUp } from '../../rules/model/state'
import { ACCEPT } from '../../rules/time/resting'
import type { Campaign } from '../../store/campaign'
import { factsOf } from '../../views/spell-detail'
import { previewOf } from './previews'
import { requestOf, verbsOf, worldOf } from './requests'
import { respond, type PlayResponse } from './respond'

const MOST_TEXT = 400
const STAND_IN = 'Someone not yet named'

type Sheet = Pick<FormView, 'fields' | 'values'>

/**
 * The sheet that a newcomer would get, from a dry run: their game may fill in a score, and one more of a band takes
 * after the last. The sheet's own numbers are left out of it, so that no box moves while it is being typed in.
 */
function newcomersSheet(setting: Setting, campaign: Campaign, { verb, args }: Command, usual: Sheet): Sheet {
  const given = Object.entries(args.values ?? {})
  const toggles = given.filter(([, value]) => typeof value === 'boolean')
  const own = given.filter(([key]) => !usual.fields.some((field) => field.key === key))
  const tries: Args[] = [
    { name: args.name ?? '', count: 1, values: Object.fromEntries([...own, ...toggles]) },
    { name: STAND_IN, values: Object.fromEntries(toggles) },
  ]
  for (const tried of tries) {
    const request = requestOf({ verb, args: { game: args.game ?? '', ...tried } })
    const { outcome } = respond({ ...setting, previewing: true }, campaign, request)
    const newcomer = outcome?.kind === 'result' && lookUp(outcome.state.characters, outcome.heading.added?.[0])
    if (!newcomer) continue
    const game = gameOf(worldOf(setting.rules, campaign), newcomer)
    const fields = sheetFields(game, newcomer.caster).filter(({ running }) => !running)
    const values: Values = newcomer.values
    if (game || usual.fields.some(({ type }) => type === 'number')) return { fields, values }
    // Until the campaign has a game, hit points are what most people would want to give.
    return { fields: [{ ...extraField('hp'), asked: true }, ...fields], values }
  }
  return usual
}

function described(world: World, choice: Choice): Choice {
  const spell = lookUp(world.state.spells, choice.id)
  const game = gameById(world, spell?.game)
  if (!spell || !game) return choice
  const facts = factsOf(spell, game).map(({ label, value }) => `${label}: ${value}`)
  const text = spell.text.length > MOST_TEXT ? `${spell.text.slice(0, MOST_TEXT)}…` : spell.text
  return { ...choice, hint: facts.join(' · '), text }
}

function prepare(setting: Setting, campaign: Campaign, verb: VerbInfo, given: Command) {
  const form = formOf(worldOf(setting.rules, campaign), verb, given)
  const args = argsShown(form, given.args)
  const reworded = (refusal: Refused) => wordFormRefusal(refusal, verbsOf(setting.rules), verb)
  return { form, request: requestOf({ ...given, args }), missing: missingInput(form.inputs, args), reworded }
}

/** A verb's form, with what its button would do. */
export function formFor(setting: Setting, campaign: Campaign, given: Command): FormView | null {
  const world = worldOf(setting.rules, campaign)
  const verb = dispatch(world, verbsOf(setting.rules), given)
  if (!verb) return null
  const command = withObviousArgs(world, verb, given)
  const { form, request, missing, reworded } = prepare(setting, campaign, verb, command)
  const { fields, values } = verb.name === 'add' ? newcomersSheet(setting, campaign, command, form) : form
  for (const { key, type, of } of form.inputs)
    if (type === 'spells' || of === 'unknown')
      form.options[key] = form.options[key]?.map((each) => described(world, each)) ?? []
  const preview = missing ? null : previewOf(setting, campaign, request, reworded)
  return {
    ...form,
    fields: fields.map((field) => ({ ...field, ...wordingOf(world, verb).fields?.[field.key] })),
    values,
    preview,
  }
}

/** The form's preview has already said all that this asks, unless dice have been rolled since. */
const asksWhatWasShown = ({ outcome }: PlayResponse) =>
  outcome?.kind === 'question' &&
  outcome.question?.topic === ACCEPT.topic &&
  !outcome.events.some(({ type }) => type === 'roll')

/** Carries out what a form shows, or says in the form's own terms why not. */
export function respondToForm(setting: Setting, campaign: Campaign, command: Command): PlayResponse {
  const verb = dispatch(worldOf(setting.rules, campaign), verbsOf(setting.rules), command)
  if (!verb) return respond(setting, campaign, requestOf(command))
  const { request, missing, reworded } = prepare(setting, campaign, verb, command)
  if (missing) return { campaign, reply: fail(missing) }
  const first = respond(setting, campaign, request)
  const response = asksWhatWasShown(first)
    ? respond(setting, first.campaign, { type: 'answer', answer: { option: ACCEPT.yes.id }, dice: [] })
    : first
  const { reply, outcome } = response
  return outcome?.kind === 'refusal' && !reply.ok
    ? { ...response, reply: { ...reply, error: reworded(outcome) } }
    : response
}
