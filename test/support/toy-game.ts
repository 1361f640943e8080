import { action } from '../../shared/commands'
import { rollTotal } from '../../electron/rules/engine/asking'
import { conclude } from '../../electron/rules/magic/casting'
import { adjust } from '../../electron/rules/party/changes'
import { numberField } from '../../electron/rules/model/fields'
import type { Game } from '../../electron/rules/model/game'
import { ruleOf } from '../../electron/rules/model/house-rules'
import { keyword, WHO } from '../../electron/rules/engine/params'
import { announce } from '../../electron/rules/engine/play'
import { stat } from '../../electron/rules/model/sheet'
import { takeEffect } from '../../electron/rules/magic/spell-effects'
import { starterSpells } from '../../electron/rules/magic/starter'

const SPELL_FIELDS = [numberField('steep', 'Steep', [1, 2, 4])]
const POT = numberField('teapot.pot', 'Cups in a pot', [1, 2, 9], { aliases: ['pot'] })

/** A fourth game: a spell costs a cup of tea, and works if a d4 reaches its steep. */
export const toy: Game = {
  id: 'teapot',
  name: 'Teapot Witches',
  hue: 120,
  example: 'add Nan teapot cosy 3',
  round: 60,
  levelField: 'cosy',
  casterFields: [numberField('cosy', 'Cosy', [1, 2, 9]), numberField('cups', 'Cups', [0, 2, 9], { running: true })],
  spellFields: SPELL_FIELDS,
  houseRules: [POT],
  tableSlots: [],
  tags: [],
  spells: starterSpells('teapot', SPELL_FIELDS, 'homebrew', [{ name: 'Steam', text: '', duration: '5m' }]),
  tables: [],
  castOptions: [keyword('sugar', 'With sugar', 'flag')],
  verbs: [
    {
      name: 'brew',
      title: 'Brew',
      group: 'Teapot Witches',
      summary: 'Brews a pot.',
      example: 'brew Nan',
      game: 'teapot',
      params: [WHO],
      run(play, args) {
        const witch = args.character()
        announce(play, 'action', `${witch.name} brews a pot`, witch)
        adjust(play, witch, 'cups', Number(ruleOf(play, POT)))
      },
    },
  ],
  ceilings: (witch) => ({ cups: stat(witch, 'cosy') }),
  damage: (play, witch, { amount }) => void adjust(play, witch, 'cups', -amount),
  heal: (play, witch, { amount }) => void adjust(play, witch, 'cups', amount),
  card: (_, witch) => ({
    summary: `Cosy ${stat(witch, 'cosy')}`,
    meters: [{ label: 'Cups', value: stat(witch, 'cups'), max: stat(witch, 'cosy') }],
    menu: [action('Brew', 'brew', { who: witch.id })],
  }),

  assess(_, { caster, spell, options }) {
    const base = Number(spell.values.steep)
    const difficulty = options.flag('sugar') ? 1 : base
    const success = (5 - difficulty) / 4
    return {
      refusal: stat(caster, 'cups') === 0 ? 'The pot is empty.' : undefined,
      sum: { label: 'Steep', total: difficulty, terms: [] },
      difficulty,
      base,
      roll: `d4, needs ${difficulty}`,
      success,
      odds: [{ label: 'Success', chance: success, tone: 'good' }],
      remaining: `${stat(caster, 'cups')} left`,
      remainingHint: 'One for each cup',
      worn: false,
    }
  },

  *cast(play, { caster, spell }, { difficulty }) {
    const works = (yield* rollTotal(play, { who: caster, label: 'Pour', count: 1, sides: 4 })) >= difficulty
    conclude(play, caster, works ? 'Lovely' : 'Stewed', works ? 'good' : 'bad')
    adjust(play, caster, 'cups', -1)
    if (works) yield* takeEffect(play, { caster, spell, targets: [] })
  },
}
