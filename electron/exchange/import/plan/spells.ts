import type { Values } from '../../../../shared/fields'
import type { ImportChoices, ImportPreview, PreviewItem } from '../../../../shared/ipc/import'
import type { Spell } from '../../../../shared/library'
import type { World } from '../../../rules/engine/play'
import { commonSpellFields, type Draft } from '../../../rules/magic/library-checks'
import { BLANK_SPELL } from '../../../rules/magic/starter'
import type { Game } from '../../../rules/model/game'
import { corrected } from '../interpret/corrections'
import { takenChanges, type Guess } from '../interpret/guess'
import { gamesNamedIn } from '../interpret/guess-game'
import { cellsFor, typedAs, wordsFor, type Layout, type SpellRecord } from '../interpret/spells/cells'
import { columnOptions, guessColumns, type Column } from '../interpret/spells/columns'
import { spellCorrector } from '../interpret/spells/corrector'
import { doubtsAmong } from '../interpret/spells/doubts'
import { blankSpell, saidOf, spellFrom } from '../interpret/spells/draft'
import { workable } from '../interpret/spells/workable'
import { caseFor, shortened } from '../words/names'
import { groupedBy } from '../words/shares'
import { rankField, type Vocabulary } from '../words/vocabulary'
import type { Candidate, Outcome } from './duplicates'
import { wordSpell, type PlannedItem } from './preview'
import { spellNotes } from './spell-notes'
import { isTicked, shownGuesses, takenIn } from './ticks'

export interface SpellCandidate extends Candidate<Spell> {
  list: string
  key: string
  where: string
  guesses: Guess<object>[]
  /** Why it starts unticked. */
  stray?: string
  isCorrected?: boolean
  /** What the GM can retype. A pack's spell has none. */
  fields?: PlannedItem['fields']
}

export interface SpellPlan {
  candidates: SpellCandidate[]
  form: Pick<ImportPreview, 'columns' | 'columnOptions' | 'defaultFields' | 'defaults'>
  notes: string[]
}

export const asGuesses = (notes: string[]): Guess<never>[] =>
  notes.map((text, index) => ({ id: `moved${index}`, text }))

/** A list that mixes games is imported a game at a time. */
function strangerReasons(world: World, layout: Layout, records: SpellRecord[]): (string | undefined)[] {
  if (!layout.headers.has('game')) return []
  const games = records.map((record) => gamesNamedIn(world, cellsFor(layout, record, 'game')[0]?.[1] ?? '')[0])
  if (!games.includes(layout.game)) return []
  return games.map((game) =>
    game && game !== layout.game ? `It is for ${game.name}. Choose that game to import it.` : undefined,
  )
}

function fieldsOf(layout: Layout, record: SpellRecord): PreviewItem['fields'] {
  const common = commonSpellFields().filter(({ type }) => type === 'text')
  const fields = [{ key: 'name', label: 'Name' }, rankField(layout.game) ?? [], common].flat()
  return fields.map(({ key, label }) => ({ key: typedAs(layout, key), label, words: wordsFor(layout, record, key) }))
}

export interface FoundSpells {
  vocabulary: Vocabulary
  records: SpellRecord[]
  columns: Column[]
}

export function planSpells(world: World, found: FoundSpells, game: Game, choices: ImportChoices): SpellPlan {
  const { vocabulary } = found
  const options = columnOptions(game)
  const guessed = guessColumns(game, vocabulary, found.columns, found.records)
  const columns = found.columns.map(({ header, samples }, index) => {
    const chosen = choices.columns?.[index]
    const field = chosen === '' || options.some(({ id }) => id === chosen) ? chosen : guessed[index]
    return { header, sample: shortened(samples[0] ?? '', 80), field: field ?? '' }
  })
  const layout: Layout = { game, vocabulary, headers: new Map(), remembered: new Map() }
  for (const { header, field } of columns) layout.headers.set(field, [...(layout.headers.get(field) ?? []), header])

  const records = corrected(found.records, choices.corrections ?? [], spellCorrector(layout))
  const spells = records.map((record) => ({
    record,
    said: saidOf(layout, record),
    isTaken: takenIn(choices, record.key),
  }))
  const named = spells.filter(({ said }) => said.name)
  const lacks = (key: string) =>
    named.some(
      ({ said, isTaken }) =>
        !(key in said.values) && !takenChanges(said.guesses, isTaken).some(({ values }) => values?.[key] !== undefined),
    )
  const defaultFields = [
    ...game.spellFields.filter(({ key, type }) => type !== 'text' && lacks(key)),
    ...commonSpellFields().filter(({ key }) => key === 'duration' && named.some(({ said }) => !said.duration)),
  ]
  const given: Values = { duration: BLANK_SPELL.duration, ...choices.defaults }
  const defaults = Object.fromEntries(defaultFields.map((field) => [field.key, given[field.key] ?? field.default]))
  const blank = blankSpell(game, defaults)
  const strangers = strangerReasons(world, layout, records)
  const cased = caseFor(named.map(({ said }) => said.name))

  const byFile = [...groupedBy(named, ({ record }) => record.file)]
  const doubts = new Map(byFile.map(([file, own]) => [file, doubtsAmong(own.map(({ said }) => said))]))
  const doubted: string[] = []

  const candidates = spells.map(({ record, said, isTaken }, index) => {
    const { list, key, where, file, isCorrected } = record
    const over = (old: Draft<Spell>) => spellFrom({ ...said, name: cased(said.name) }, old, isTaken)
    const { draft, notes, problem } = workable(world, over(blank))
    const { marks = [], stray } = (said.name && !isCorrected && doubts.get(file)?.(said)) || {}
    if (marks.length > 0 && isTicked(choices, key, !stray)) doubted.push(said.name)
    const guesses = [...marks, ...said.guesses, ...asGuesses(notes)]
    return {
      list,
      key,
      where,
      draft,
      over,
      guesses,
      stray,
      isCorrected,
      fields: () => fieldsOf(layout, record),
      problem: said.name ? (strangers[index] ?? problem) : 'It has no name.',
    }
  })
  return {
    candidates,
    notes: spellNotes(
      game,
      columns,
      named.map(({ said }) => said),
      doubted,
    ),
    form: { columns, columnOptions: columns.length > 0 ? options : [], defaultFields, defaults },
  }
}

const BADGES: Partial<Record<Outcome<Spell>['fate'], string>> = { replaces: 'replaces its namesake', copy: 'renamed' }

/** A spell that the GM has unticked has no outcome. One that is skipped is shown where the GM can put it right. */
export function spellItem(
  world: World,
  candidate: SpellCandidate,
  outcome: Outcome<Spell> | undefined,
  choices: ImportChoices,
): PlannedItem[] {
  const { key, guesses, stray, fields, isCorrected } = candidate
  const draft = outcome && 'draft' in outcome ? outcome.draft : undefined
  const reason = outcome && 'reason' in outcome ? outcome.reason : undefined
  if (outcome && !draft && !fields) return []
  const isTaken = takenIn(choices, key)
  const guessed = takenChanges(guesses, isTaken).flatMap((change) =>
    Object.keys({ ...change, ...('values' in change && Object(change.values)) }),
  )
  return [
    {
      ...wordSpell(world, draft ?? candidate.draft, guessed),
      key,
      ticked: isTicked(choices, key, !stray),
      guesses: shownGuesses(key, guesses, isTaken),
      badge: outcome && BADGES[outcome.fate],
      problem: outcome ? reason : stray,
      fields,
      isCorrected,
    },
  ]
}
