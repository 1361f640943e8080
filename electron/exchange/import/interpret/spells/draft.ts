import type { Field, Values } from '../../../../../shared/fields'
import type { Spell } from '../../../../../shared/library'
import { LIMITS } from '../../../../../shared/limits'
import { fold, listOf } from '../../../../../shared/text'
import type { Draft } from '../../../../rules/magic/library-checks'
import { splitNumber } from '../../../../rules/magic/spell-numbers'
import { BLANK_SPELL } from '../../../../rules/magic/starter'
import { spellWords } from '../../../../rules/model/formula-words'
import type { Game } from '../../../../rules/model/game'
import { HEADING, isUnlabelled } from '../../read/findings'
import { readAmount, readDistance, readDuration, type Understood } from '../../words/amounts'
import { keyAsWords, shortened } from '../../words/names'
import { headerKey, matcherFor } from '../../words/vocabulary'
import { takenChanges, type Guess, type IsTaken } from '../guess'
import { saveIn } from '../harm'
import { cellsFor, wordsFor, type Cell, type Layout, type SpellRecord } from './cells'
import { columnHeals, effectIn, textSparesTargets, type Effect } from './effects'
import { UNLABELLED } from './openings'
import { ABOVE } from './records'
import { readList, readValue } from './values'

type Change = Effect & { values?: Values }

/** Only what the file says of a spell. */
export type Said = Pick<Spell, 'name' | 'values' | 'tags' | 'numbers'> &
  Partial<Pick<Spell, 'text' | 'range' | 'duration' | 'damage'>> & {
    /** Lines for the text, holding the words that no field could take whole. */
    asides: string[]
    guesses: Guess<Change>[]
  }

export const cellAsLine = ([header, cell]: Cell): string =>
  isUnlabelled(header)
    ? cell
    : `${header === HEADING || header === ABOVE ? 'Level' : keyAsWords(header.replace(UNLABELLED, ''))}: ${cell}`

const savesOwnWay = new WeakMap<Game, boolean>()

/** A game with a field for how a spell is resisted has its own rule for it. */
function hasOwnSaves(game: Game): boolean {
  if (!savesOwnWay.has(game)) savesOwnWay.set(game, matcherFor(game.spellFields)('save') !== undefined)
  return savesOwnWay.get(game) ?? false
}

/** Reads one record's cells, and keeps track of what it could not take whole. */
class SpellReading {
  readonly asides: string[] = []
  readonly guesses: Guess<Change>[] = []
  readonly values: Values = {}

  constructor(
    private readonly layout: Layout,
    private readonly record: SpellRecord,
  ) {}

  all(key: string) {
    return cellsFor(this.layout, this.record, key)
  }

  /** `otherwise` says what becomes of a cell that cannot be read. */
  take<T>(key: string, label: string, otherwise: string, read: (text: string) => Understood<T> | undefined) {
    const text = this.all(key)[0]?.[1]
    if (text === undefined) return undefined
    const { remembered } = this.layout
    const cell = `${key} ${text}`
    if (!remembered.has(cell)) remembered.set(cell, read(text))
    const understood = remembered.get(cell) as Understood<T> | undefined
    if (understood?.exact) return understood.value
    const quoted = `${label} “${shortened(text, 60)}”`
    this.asides.push(`${label}: ${text}`)
    this.guesses.push({
      id: key,
      text: understood ? `${quoted} is taken as ${String(understood.value)}` : `${quoted} ${otherwise}`,
    })
    return understood?.value
  }

  takeField(field: Field): void {
    const { key, label } = field
    const value = this.take(key, label, 'cannot be read, and is kept in the text', (text) =>
      readValue(field, text, this.layout.vocabulary),
    )
    const isMissing = field.type === 'number' && this.layout.headers.has(key) && this.all(key).length === 0
    if (isMissing) this.guesses.push({ id: key, text: `It gives no ${label.toLowerCase()}, where others do` })
    if (value === undefined) return
    const isCantrip = value === 0 && field.type === 'number' && field.min === 1
    const values = { [key]: isCantrip ? 1 : value }
    if (isCantrip)
      this.guesses.push({ id: 'lowest', text: `${label} 0 becomes 1, the lowest in ${this.layout.game.name}` })
    const header = this.all(key)[0]?.[0]
    if (header === ABOVE)
      this.guesses.push({ id: 'above', text: `${label} ${values[key]}, from the cell above`, change: { values } })
    else Object.assign(this.values, values)
  }

  /** `Great Success: it lasts twice as long` fills the game's field of that name, wherever in the text it stands. */
  takeFromText({ key, label }: Field, text: string): void {
    const at = text.toLowerCase().indexOf(`${label.toLowerCase()}:`)
    const value =
      at < 0
        ? ''
        : text
            .slice(at + label.length + 1)
            .trim()
            .split('\n', 1)[0]
    if (value)
      this.guesses.push({ id: key, text: `${label}: ${shortened(value, 80)}`, change: { values: { [key]: value } } })
  }

  /** A Damage column is taken at its word, unless the spell may heal or its text says otherwise. The GM's word is final. */
  takeDamage(name: string, text: string): string | undefined {
    const cell = this.all('damage')[0]?.[1] ?? ''
    const words = spellWords(this.layout.game)
    const damage = this.take('damage', 'Damage', 'is kept in the text, to roll at the table', (given) =>
      /^(?:none|no|0)$/i.test(given) ? { value: '', exact: true } : readAmount(given, words),
    )
    const heals = damage ? columnHeals(cell, name, text) : false
    if (!heals && this.record.typed?.damage !== undefined) return damage
    if (!damage || (heals === false && !textSparesTargets(damage, text))) return damage
    if (!this.asides.includes(`Damage: ${cell}`)) this.asides.push(`Amount: ${cell}`)
    this.guesses.push(
      heals
        ? { id: 'amount', text: `Heals its targets ${damage}`, change: { damage, heals } }
        : {
            id: 'amount',
            text: `Its targets may not take ${damage} as it is cast, so that is kept in the text`,
          },
    )
    return undefined
  }
}

function openingMarks({ headers }: Layout, { cells }: SpellRecord): Guess<never>[] {
  const used = [...cells.keys()].filter((header) => header.endsWith(UNLABELLED) && !headers.get('')?.includes(header))
  const parts = used.map((header) => header.replace(UNLABELLED, '').toLowerCase())
  return parts.length > 0 ? [{ id: 'opening', text: `Its first words give its ${listOf(parts)}` }] : []
}

export function saidOf(layout: Layout, record: SpellRecord): Said {
  const { game } = layout
  const reading = new SpellReading(layout, record)
  const { asides, guesses, values } = reading
  const words = spellWords(game)
  const name = wordsFor(layout, record, 'name').replace(/\s+/g, ' ')
  const text = wordsFor(layout, record, 'text')
  const extras = reading.all('extra')
  asides.push(...extras.map(cellAsLine))
  for (const field of game.spellFields) {
    reading.takeField(field)
    if (field.type === 'text' && !(field.key in values)) reading.takeFromText(field, text)
  }

  const range = reading.take('range', 'Range', 'is kept in the text', (cell) =>
    cell.length <= LIMITS.name * 2 ? { value: readDistance(cell, words), exact: true } : undefined,
  )
  // A duration that cannot be read lasts until the GM ends it, which keeps the spell in sight.
  const duration =
    reading.take('duration', 'Duration', 'lasts until you end it', (cell) => readDuration(cell, words)) ??
    (reading.all('duration').length > 0 ? 'permanent' : undefined)
  const damage = reading.takeDamage(name, text)
  if (reading.all('damage').length === 0)
    guesses.push(...effectIn(name, text, (duration ?? 'instant') !== 'instant', words))
  const save = saveIn(extras.find(([header]) => /^sav(?:e|ingthrow)$/.test(headerKey(header)))?.[1] ?? '')
  if (save && !hasOwnSaves(game))
    guesses.push({ id: 'save', text: `A save ${save === 'half' ? 'halves' : 'avoids'} it`, change: { save } })

  guesses.push(...openingMarks(layout, record))

  const tags = reading.all('tags').flatMap(([, list]) => readList(list.toLowerCase()))
  const numbers = reading
    .all('numbers')
    .flatMap(([header, list]) => readList(list).map((item) => (item.includes(':') ? item : `${header}: ${item}`)))
  return {
    name,
    text: text || undefined,
    range,
    duration,
    damage,
    tags: tags.filter((tag) => tag !== 'spell'),
    numbers,
    values,
    asides,
    guesses: hasOwnSaves(game) ? guesses.map(withoutSave) : guesses,
  }
}

function withoutSave(guess: Guess<Change>): Guess<Change> {
  const { save, ...change } = guess.change ?? {}
  return save ? { ...guess, text: guess.text.replace(/, and a save.*/, ''), change } : guess
}

export function blankSpell(game: Game, defaults: Values): Draft<Spell> {
  const values = Object.fromEntries(game.spellFields.map((field) => [field.key, defaults[field.key] ?? field.default]))
  const duration = String(defaults.duration ?? BLANK_SPELL.duration)
  return { ...BLANK_SPELL, name: '', game: game.id, origin: 'homebrew', duration, values }
}

export const withAsides = (text: string, asides: string[]): string =>
  [text, asides.filter((aside) => !text.includes(aside)).join('\n')].filter(Boolean).join('\n\n')

/** Lays what the file says over a blank spell, or over the one that it replaces. */
export function spellFrom(said: Said, base: Draft<Spell>, isTaken: IsTaken): Draft<Spell> {
  const changes = takenChanges(said.guesses, isTaken)
  const { damage, save, heals }: Change = Object.assign({}, ...changes)
  const labelOf = (line: string) => fold(splitNumber(line)[0])
  const labels = said.numbers.map(labelOf)
  const lacksOnlyUnit = base.range.startsWith(`${said.range} `) && /(?:\d|succ)$/.test(said.range ?? '')
  return {
    ...base,
    origin: 'homebrew',
    name: said.name,
    text: withAsides(said.text ?? base.text, said.asides),
    range: lacksOnlyUnit ? base.range : (said.range ?? base.range),
    duration: said.duration ?? base.duration,
    damage: said.damage ?? damage ?? base.damage,
    ...(save && { save }),
    tags: [...new Set([...base.tags, ...said.tags, ...(heals ? ['heals'] : [])])],
    numbers: [...base.numbers.filter((line) => !labels.includes(labelOf(line))), ...said.numbers],
    values: Object.assign({}, base.values, ...changes.map(({ values }) => values), said.values),
  }
}
