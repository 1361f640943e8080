import { formOf } from '../../electron/language/forms'
import { readLine } from '../../electron/language/line'
import { timerOf } from '../../electron/views/timers'
import { seeded } from '../../scripts/simulation'
import { Scenario } from './scenario'

/** A repeatable source of chance (mulberry32), so that a failure can be replayed from its seed. */
export function chanceFrom(seed: number) {
  const next = seeded(seed)
  const between = (min, max) => min + Math.floor(next() * (max - min + 1))
  return {
    between,
    rollDie: (sides) => between(1, sides),
    oneIn: (times) => next() < 1 / times,
    pick: (items) => items[between(0, items.length - 1)],
  }
}

const LONGEST_NAME = 'Q'.repeat(120)

/** Casters of every game, an NPC of each, non-casters with and without numbers, some sleepers, and effects under way. */
export const MIXED_PARTY = [
  'add Mira blade mind 7 stamina 20 health 9 equipment rope, lamp, knife',
  'teach Mira Adhere, Knit, Cinder Dart, Stolen Echo, Winter’s Handshake, Thunder in a Jar',
  'add Tom mystara arete 4 spellcasting 4 willpower 12 awareness 3',
  'teach Tom Web, Light, Hold Person, Magic Missile, Dispel Magic, Mirror Image, Invisibility, Detect Invisible',
  'teach Tom Phantasmal Force, Knock, Hold Portal, Charm Person, ESP',
  'add Sela argosa level 9 int 19 hp 30',
  `spell ${LONGEST_NAME} argosa duration 1d4 hours damage 1d4-2 doubles duration`,
  `teach Sela Borrowed Face, Grave Candle, Hornet Word, Tide of Sleep, ${LONGEST_NAME}`,
  'add Borin hp 25',
  'add Pip',
  'add Vexblade blade mind 5 stamina 20 npc',
  'teach Vexblade Feather Step, Cinder Dart',
  'add Vexmage mystara arete 5 willpower 12 npc',
  'teach Vexmage Hold Person, Invisibility, Fireball, Web, Dispel Magic',
  'add Vexwitch argosa level 6 int 17 hp 30 npc',
  'teach Vexwitch Phantom Host, Salt Circle',
  'Mira Knit difficulty 2 : 6 6 6 6',
  'Tom Mirror Image 5s',
  'retime Mirror Image permanent',
  'Sela Borrowed Face 12 9',
  'retime Borrowed Face permanent',
  'sleep Pip, Borin, Vexwitch',
]

const SPANS = ['1r', '30s', '10m', '1h', '3h', '8h', '1d', '7d']
const DURATIONS = ['scene', 'permanent', '1d6 rounds', ...SPANS]
/** The verbs that make up most of an evening come up more often. */
const FREQUENT = Object.entries({
  cast: 22,
  wait: 3,
  begin: 2,
  heal: 2,
  touch: 2,
  wake: 1,
  revive: 1,
  back: 1,
}).flatMap(([verb, times]) => Array(times).fill(verb))

function valueFor(field, chance) {
  if (field.type === 'number') return chance.between(field.min, Math.min(field.max, field.min + 12))
  if (field.type === 'toggle') return chance.pick(['yes', 'no'])
  if (field.type === 'choice') return chance.pick(field.options).id
  return field.key === 'name' ? `Renamed${chance.between(1, 99)}` : chance.pick(['1d6', '10m', 'illusion', 'none'])
}

function wordsFor(param, form, chance) {
  const name = () => `"${chance.pick(form.options[param.key])?.label ?? 'Nothing'}"`
  const target = () => (chance.oneIn(3) ? 'Orc' : name())
  const some = (one) => (chance.oneIn(3) ? `${one()}, ${one()}` : one())
  const field = form.fields.length > 0 && chance.pick(form.fields)
  const words = {
    characters: () => some(name),
    spells: () => some(name),
    target,
    targets: () => some(target),
    name: () => (chance.oneIn(9) ? LONGEST_NAME : `Thing${chance.between(1, 5)}`),
    text: () => 'Something happens',
    number: () => chance.between(Math.max(param.min ?? 0, -3), Math.min(param.max ?? 6, 6)),
    span: () => chance.pick(SPANS),
    duration: () => chance.pick(DURATIONS),
    flag: () => '',
    choice: () => chance.pick(param.options).id,
    game: () => chance.pick(form.options[param.key]).id,
    values: () => `${field.label} ${valueFor(field, chance)}`,
  }
  return (words[param.type] ?? name)()
}

/** The effects whose menus offer the verb, where there are any, so that the rarer verbs are not always refused. */
function likelyEffects(world, verb, effects) {
  const offers = ({ id }) =>
    timerOf(world, world.state.effects[id]).actions.some(({ command }) => command.verb === verb.name)
  return effects.some(offers) ? effects.filter(offers) : effects
}

/** A line for any verb, filled in from the verb's own form. Some are refused, as a GM's are. */
export function randomCommand(world, verbs, chance): string {
  const wanted = chance.pick([...FREQUENT, ...verbs.map(({ name }) => name)])
  const verb = verbs.find(({ name }) => name === wanted)
  let line = verb.name
  for (let index = 0; ; index++) {
    const args = readLine(world, verbs, line).result.value?.command.args ?? {}
    const form = formOf(world, verb, { verb: verb.name, args })
    const param = form.verb.params[index]
    if (!param) return line.trim()
    if (param.type === 'effect') form.options[param.key] = likelyEffects(world, verb, form.options[param.key])
    if (param.optional && !chance.oneIn(param.words && param.key !== 'on' ? 5 : 1.5)) continue
    line += ` ${param.words?.[0] ?? ''} ${wordsFor(param, form, chance)}`.replace(/ +/g, ' ').trimEnd()
  }
}

/** A line that answers the question. Dice lean to their ends, where the mishaps are. */
export function randomAnswer(question, chance): string {
  const option = () => chance.pick(question.options).id
  if (question.kind === 'choice') return String(chance.between(1, question.options.length))
  if (question.kind === 'several') return chance.pick(['none', 'all', '1'])
  if (question.options.length > 0 && chance.oneIn(12)) return option()
  if (question.kind === 'text') return chance.pick(['', 'A boot'])
  if (question.kind === 'number') return String(chance.between(question.min, Math.min(question.max, 9)))
  const extreme = chance.oneIn(4) && chance.pick([1, question.sides])
  return Array.from({ length: question.count }, () => extreme || chance.rollDie(question.sides)).join(' ')
}

/**
 * Plays random commands in a mixed party, and yields after each: the state `before` it, its `lines` (the command and
 * its answers), and whether it was `done`, and not refused or cancelled.
 */
export function* randomPlay(seed: number, commands: number) {
  const chance = chanceFrom(seed)
  const game = new Scenario(undefined, chance.rollDie).type(MIXED_PARTY)
  for (let played = 0; played < commands; played++) {
    const [before, logged] = [game.state, game.log.length]
    const lines = [randomCommand(game.world, game.setting.rules.verbs, chance)]
    let refusal = game.try(lines[0])
    while (!refusal && (game.question ? !chance.oneIn(40) : game.offers.length > 0 && chance.oneIn(2))) {
      lines.push(game.question ? randomAnswer(game.question, chance) : chance.pick(game.offers))
      refusal = game.try(lines.at(-1))
    }
    game.send({ type: 'cancel' })
    yield { game, before, lines, done: game.log.length > logged }
  }
}
