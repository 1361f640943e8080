import { plural } from '../../shared/text'
import { useQuery } from '../app/queries'
import { Checkbox, FieldInputs, Select } from '../forms/inputs'
import type { Revising } from './revising'

const DUPLICATES = [
  { id: 'skip', label: 'Skip them' },
  { id: 'edits', label: 'Replace only shipped ones' },
  { id: 'replace', label: 'Replace the ones I have' },
  { id: 'keep', label: 'Keep both' },
] as const

function ListPicker({ preview: { lists, shown }, choose }: Revising) {
  return (
    <div className="import-lists" role="group" aria-label="Lists found">
      {lists.map(({ id, name, size, kind, problem }) => (
        <button
          key={id}
          type="button"
          className={kind === 'none' || problem ? 'quiet' : undefined}
          aria-pressed={id === shown.list}
          aria-label={`Show ${name}, ${problem ? 'skipped' : size}`}
          onClick={() => choose({ view: { list: id, page: 0, onlyMarked: false } })}
        >
          <span className="clipped">{name}</span>
          <small>{problem ? 'skipped' : size}</small>
        </button>
      ))}
    </div>
  )
}

function Columns({ preview: { columns, columnOptions }, choose }: Revising) {
  return columns.map(({ header, sample, field }, index) => (
    <Select
      key={index}
      label={header}
      hint={sample.slice(0, 40)}
      none="Leave it out"
      options={columnOptions}
      value={field}
      onChange={(id) => choose({ columns: columns.map((column) => column.field).with(index, id) })}
    />
  ))
}

/** The choices that bear on the whole import. */
export function ImportSettings(revising: Revising) {
  const { preview, choices, choose } = revising
  const games = useQuery('play:catalogue', null)?.games ?? []
  const { game, columns, duplicates, guessCount, defaultFields, lists, shown } = preview
  const showsSpells = lists.some(({ id, kind }) => id === shown.list && kind === 'spells')
  // A guess's key is its record's, a space and its own id.
  const recordTicks = Object.entries(choices.ticks ?? {}).filter(([key]) => !key.includes(' '))
  if (game === null && duplicates.count === 0 && lists.length < 2) return null
  return (
    <div className="import-settings">
      {game !== null && (
        <Select
          label="Game"
          size="whole"
          options={games.map(({ id, name }) => ({ id, label: name }))}
          value={game}
          onChange={(id) => choose({ game: id, columns: undefined, defaults: undefined })}
        />
      )}
      {duplicates.count > 0 && (
        <Select
          label={plural(duplicates.count, 'duplicate')}
          size="whole"
          options={[...DUPLICATES]}
          value={duplicates.choice}
          onChange={(id) => choose({ duplicates: DUPLICATES.find((each) => each.id === id)?.id })}
        />
      )}
      {guessCount > 0 && (
        <Checkbox
          label={`Take the ${guessCount === 1 ? 'guess' : plural(guessCount, 'guess', 'guesses')}`}
          value={choices.guesses ?? true}
          onChange={(guesses) => choose({ guesses, ticks: Object.fromEntries(recordTicks) })}
        />
      )}
      {lists.length > 1 && <h3>{plural(lists.length, 'list')} found</h3>}
      {lists.length > 1 && <ListPicker {...revising} />}
      {showsSpells && columns.length > 0 && <h3>Columns</h3>}
      {showsSpells && <Columns {...revising} />}
      {showsSpells && defaultFields.length > 0 && <h3>Where a spell does not say</h3>}
      <FieldInputs
        fields={showsSpells ? defaultFields : []}
        values={{ ...preview.defaults, ...choices.defaults }}
        onChange={(key, value) => choose({ defaults: { ...choices.defaults, [key]: value } })}
      />
    </div>
  )
}
