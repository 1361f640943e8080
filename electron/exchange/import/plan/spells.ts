import type { Values } from '../../../../shared/fields'
import type { ImportChoices, ImportPreview } from '../../../../shared/ipc/import'
import type { Spell } from '../../../../shared/library'
import { plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import { commonSpellFields, type Draft } from '../../../rules/magic/library-checks'
import { BLANK_SPELL } from '../../../rules/magic/starter'
import type { Game } from '../../../rules/model/game'
import { gamesNamedIn } from '../interpret/guess-game'
import { columnOptions, guessColumns } from '../interpret/spells/columns'
import { blankSpell, cellsFor, saidOf, spellFrom, type Layout, type Said } from '../interpret/spells/draft'
import { vocabularyOf } from '../interpret/spells/headers'
import { shortened } from '../read/markup'
import type { Imported } from '../read/sources'
import type { Candidate } from './duplicates'

export interface SpellPlan {
  candidates: Candidate<Spell>[]
  form: Pick<ImportPreview, 'columns' | 'columnOptions' | 'defaultFields' | 'defaults'>
  notes: string[]
}

function caveatNotes(spells: Said[]): string[] {
  const names = new Map<string, string[]>()
  for (const { name, caveats } of spells)
    for (const caveat of caveats) (names.get(caveat) ?? names.set(caveat, []).get(caveat))?.push(name)
  return [...names].map(([caveat, [first, ...others]]) => {
    return `Where ${caveat}: ${first}${others.length > 0 ? ` and ${plural(others.length, 'other')}` : ''}.`
  })
}

/** A list that mixes games is imported a game at a time. */
function strangerReasons(world: World, layout: Layout, reading: Imported): (string | undefined)[] {
  if (!layout.headers.has('game')) return []
  const games = reading.spells.map((found) => gamesNamedIn(world, cellsFor(layout, found, 'game')[0]?.[1] ?? '')[0])
  if (!games.includes(layout.game)) return []
  return games.map((game) =>
    game && game !== layout.game ? `It is for ${game.name}. Choose that game to import it.` : undefined,
  )
}

export function planSpells(world: World, reading: Imported, game: Game, choices: ImportChoices): SpellPlan {
  const vocabulary = vocabularyOf(world.games)
  const options = columnOptions(game)
  const guesses = guessColumns(game, vocabulary, reading.columns, reading.spells)
  const columns = reading.columns.map(({ header, samples }, index) => {
    const chosen = choices.columns?.[index]
    const field = chosen === '' || options.some(({ id }) => id === chosen) ? chosen : guesses[index]
    return { header, sample: shortened(samples[0] ?? '', 80), field: field ?? '' }
  })
  const layout: Layout = { game, vocabulary, headers: new Map(), remembered: new Map() }
  for (const { header, field } of columns) layout.headers.set(field, [...(layout.headers.get(field) ?? []), header])

  const spells = reading.spells.map((found) => saidOf(layout, found))
  const named = spells.filter(({ name }) => name)
  const defaultFields = [
    ...game.spellFields.filter(({ key, type }) => type !== 'text' && named.some(({ values }) => !(key in values))),
    ...commonSpellFields().filter(({ key }) => key === 'duration' && named.some(({ duration }) => !duration)),
  ]
  const given: Values = { duration: BLANK_SPELL.duration, ...choices.defaults }
  const defaults = Object.fromEntries(defaultFields.map((field) => [field.key, given[field.key] ?? field.default]))
  const blank = blankSpell(game, defaults)
  const strangers = strangerReasons(world, layout, reading)

  const candidates = spells.map((said, index) => ({
    where: reading.spells[index]?.where ?? '',
    draft: spellFrom(said, blank),
    over: (old: Draft<Spell>) => spellFrom(said, old),
    problem: said.name ? strangers[index] : 'It has no name.',
  }))
  const lacksNames = columns.length > 0 && !layout.headers.has('name')
  return {
    candidates,
    form: { columns, columnOptions: columns.length > 0 ? options : [], defaultFields, defaults },
    notes: lacksNames ? ['No column gives the spells their names. Choose Name for one.'] : caveatNotes(named),
  }
}
