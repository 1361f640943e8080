import { formOf } from '../../electron/language/forms'
import { readLine } from '../../electron/language/line'
import { timerOf } from '../../electron/views/timers'
import { seeded } from '../../scripts/simulation'
import { CANCEL } from '../../shared/questions'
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
  'add Aldo argosa cultist level 9 will 15 hp 30',
  'spell Ward argosa duration 10m damage (level)d4 max 3d4 save half',
  'teach Aldo Ward',
  'add Ona mana points 30',
  'spell Glow mana cost 3 duration 10m damage 1d4',
  'teach Ona Glow',
  'add Rue rolltocast bonus 2',
  'spell Fizz rolltocast tier 1 duration 3r',
  'teach Rue Fizz',
  'add Borin hp 25',
  'add Pip',
  'add Vexblade blade mind 5 stamina 20 npc',
  'teach Vexblade Feather Step, Cinder Dart',
  'add Vexmage mystara arete 5 willpower 12 npc',
  'teach Vexmage Hold Person, Invisibility, Fireball, Web, Dispel Magic',
  'add Vexwitch argosa level 6 int 17 hp 30 npc',
  'teach Vexwitch Phantom Host, Salt Circle',
  'Mira Knit difficulty 2 : 6 6 6 6',
  'roll Divine Rebuke on Aldo : 64',
  'Tom Mirror Image 5s',
  'retime Mirror Image permanent',
  'Sela Borrowed Face 12 9',
  'retime Borrowed Face permanent',
  'set Tom willpower 9',
  'add Gone',
  'away Gone',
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
  back: 3,
  fight: 1,
  next: 3,
  resolve: 1,
  meditate: 4,
  atone: 2,
}).flatMap(([verb, times]) => Array(times).fill(verb))

function valueFor(field, chance) {
  if (field.type === 'number' && chance.oneIn(3)) return chance.pick(['+1', '-1'])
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
    text: () => (param.key === 'until' ? chance.pick(['dawn', '18:00']) : 'Something happens'),
    number: () => chance.between(Math.max(param.min ?? 0, -3), Math.min(param.max ?? 6, 6)),
    amount: () => chance.pick(['1', '3', '1d4', '2d6+1']),
    span: () => chance.pick(SPANS),
    duration: () => chance.pick(DURATIONS),
    flag: () => '',
    choice: () => chance.pick(param.options).id,
    game: () => chance.pick(form.options[param.key]).id,
    values: () => (param.of === 'calendar' ? 'months Frost 30, Thaw 31' : `${field.label} ${valueFor(field, chance)}`),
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
  const names = verbs.map(({ name }) => name)
  const wanted = chance.pick([...FREQUENT.filter((name) => names.includes(name)), ...names])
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
  if (question.kind === 'numbers') return question.options.map(() => chance.pick([0, 2, 5, '-'])).join(' ')
  if (question.options.length > 0 && chance.oneIn(12)) return option()
  if (question.kind === 'text') return chance.pick(['', 'A boot'])
  if (question.kind === 'number') return String(chance.between(question.min, Math.min(question.max, 9)))
  const extreme = chance.oneIn(4) && chance.pick([1, question.sides])
  return Array.from({ length: question.count }, () => extreme || chance.rollDie(question.sides)).join(' ')
}

/** Answers questions and takes second thoughts until the GM is done, parks it, or gives up. */
function converse(game, chance, lines, logged) {
  // After a command that was turned down, the offers left are those of the one before.
  while (game.question || (game.offers.length > 0 && chance.oneIn(2) && game.campaign.log.length > logged)) {
    if (chance.oneIn(12)) game.restart()
    if (game.question && chance.oneIn(30)) return void game.send({ type: 'park' })
    if (game.question && chance.oneIn(30)) {
      game.send({ type: 'back' })
      continue
    }
    const answers = game.question && (game.offers.length === 0 || !chance.oneIn(8))
    lines.push(answers ? randomAnswer(game.question, chance) : chance.pick(game.offers))
    if (game.try(lines.at(-1)) || chance.oneIn(60)) break
  }
  if (game.question) game.send({ type: 'cancel' })
}

/** What a GM does between commands. Each gives back its own description. */
const INTERRUPTIONS = [
  (game) => game.restart() && 'restart',
  (game) => game.try('undo') ?? 'undo',
  (game) => game.try('undo') ?? game.try('redo') ?? 'undo, redo',
  (game, chance) => {
    const n = Math.max(0, game.campaign.log.length - chance.between(1, 12))
    return game.correct(n) ?? `correct ${n}`
  },
]

function randomLine(game, chance) {
  if (game.campaign.conversation.parked.length > 0 && chance.oneIn(3)) return 'resume'
  const { name } = chance.pick(Object.values(game.state.characters))
  if (chance.oneIn(30)) return `set "${name}" name ${name.slice(0, 100)}a`
  return randomCommand(game.world, game.setting.rules.verbs, chance)
}

/**
 * Plays a mixed party at random, and yields after each command: the campaign `before` and `after` it, and its `lines`,
 * which are the command and its answers. Undo, corrections and restarts come in between, and are yielded with no lines.
 */
export function* randomPlay(seed: number, commands: number) {
  const chance = chanceFrom(seed)
  const game = new Scenario(undefined, chance.rollDie).type(MIXED_PARTY)
  for (let played = 0; played < commands; played++) {
    const before = game.campaign
    if (chance.oneIn(8)) {
      const where = `seed ${seed}, step ${played}: ${chance.pick(INTERRUPTIONS)(game, chance)}`
      yield { before, after: game.campaign, lines: [], where }
      continue
    }
    const lines = [randomLine(game, chance)]
    const isAccepted = game.try(lines[0]) === undefined
    if (isAccepted) converse(game, chance, lines, before.log.length)
    yield { before, after: game.campaign, lines, where: `seed ${seed}, step ${played}: ${lines.join(' ⏎ ')}` }
  }
}

/** Answers every question in a way that depends only on the seed and on what is asked, and never stops the clock. */
export function answerSteadily(game, seed) {
  while (game.question) {
    const { kind, prompt, options, count, sides, min } = game.question
    const chance = chanceFrom([...prompt].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) | 0, seed))
    const open = options.map(({ id }) => id).filter((id) => id !== 'stop' && id !== CANCEL.id)
    const answers = {
      roll: () => ({ faces: Array.from({ length: count }, () => chance.rollDie(sides)) }),
      choice: () => ({ option: open.includes('none') ? 'none' : chance.pick(open) }),
      several: () => ({ chosen: [] }),
      number: () => ({ number: Math.max(min, Math.min(3, game.question.max)) }),
      numbers: () => ({ numbers: Object.fromEntries(options.map(({ id }) => [id, 3])) }),
      text: () => ({ text: 'A boot' }),
    }
    if (game.send({ type: 'answer', answer: answers[kind](), dice: [] })) game.send({ type: 'cancel' })
  }
  return game
}
