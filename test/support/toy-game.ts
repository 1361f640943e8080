import {
  action,
  adjust,
  COMMON_TAGS,
  conclude,
  defineGame,
  headline,
  keyword,
  numberField,
  rollTotal,
  ruleOf,
  say,
  starterSpells,
  takeEffect,
  WHO,
} from '../../electron/rules/kit'

const SPELL_FIELDS = [numberField('steep', 'Steep', [0, 2, 4])]
const POT = numberField('teapot.pot', 'Cups in a pot', [1, 2, 9], { aliases: ['pot'] })

const brew = (name) => ({
  name,
  title: 'Brew',
  group: 'Teapot Witches',
  summary: 'Brews a pot.',
  example: `${name} Nan`,
  casters: true,
  params: [WHO],
  run(play, args) {
    const witch = args.character()
    headline(play, 'action', say`${witch} brews a pot`, witch)
    adjust(play, witch, 'cups', ruleOf(play, POT))
  },
})

/** A fourth game: a spell costs a cup of tea, and works if a d4 reaches its steep. At steep 0 there is no check. */
export const toy = defineGame({
  id: 'teapot',
  name: 'Teapot Witches',
  hue: 120,
  example: 'add Nan teapot cosy 3',
  round: 60,
  levelField: 'cosy',
  casterFields: [numberField('cosy', 'Cosy', [1, 2, 9]), numberField('cups', 'Cups', [0, 2, 9], { running: true })],
  spellFields: SPELL_FIELDS,
  pools: [{ key: 'cups', ceiling: (witch) => witch.values.cosy, refills: { scene: 1 } }],
  memory: [],
  houseRules: [POT],
  tableSlots: [],
  tags: COMMON_TAGS,
  spells: starterSpells('teapot', SPELL_FIELDS, 'homebrew', [{ name: 'Steam', text: '', duration: '5m' }]),
  tables: [],
  castOptions: [keyword('sugar', 'With sugar', 'flag')],
  verbs: [brew('brew'), brew('rest')],

  damage: (play, witch, { amount }) => void adjust(play, witch, 'cups', -amount),
  heal: (play, witch, { amount }) => void adjust(play, witch, 'cups', amount),
  card: (_, witch) => ({ summary: `Cosy ${witch.values.cosy}`, menu: [action('Brew', 'brew', { who: witch.id })] }),

  assess(_, { caster, spell, options }) {
    const base = spell.values.steep
    const target = options.flag('sugar') ? 1 : base
    const success = (5 - target) / 4
    const check = {
      sum: { label: 'Steep', total: target, terms: [] },
      difficulty: target,
      base,
      dice: 1,
      target,
      roll: `d4, needs ${target}`,
      success,
      odds: [{ label: 'Success', chance: success, tone: 'good' }],
    }
    return {
      refusal: caster.values.cups === 0 ? 'The pot is empty.' : undefined,
      check: base > 0 ? check : undefined,
      remaining: `${caster.values.cups} left`,
      remainingHint: 'One for each cup',
      worn: false,
    }
  },

  *cast(play, { caster, spell }, { check }) {
    const pour = { topic: 'pour', who: caster, label: 'Pour', count: 1, sides: 4 }
    const works = !check || (yield* rollTotal(play, pour)) >= check.target
    conclude(play, caster, works ? 'Lovely' : 'Stewed', works ? 'good' : 'bad')
    adjust(play, caster, 'cups', -1)
    if (works) yield* takeEffect(play, { caster, spell, targets: [] })
  },
})
