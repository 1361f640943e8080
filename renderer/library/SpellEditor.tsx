import { defaultsOf } from '../../shared/fields'
import type { LibraryEntry } from '../../shared/ipc/library'
import type { Spell } from '../../shared/library'
import { call } from '../app/bridge'
import { Checkboxes, FieldInputs, ListInput, Select, TextInput } from '../forms/inputs'
import { EditorFrame, type EditorProps } from './EditorFrame'
import { useDraft } from '../forms/use-draft'

export function SpellEditor({ entry, games, onSaved }: EditorProps<LibraryEntry & { spell: Spell }>) {
  const { draft: spell, edit, status } = useDraft(entry.spell)
  const game = games.find(({ id }) => id === spell.game)
  const ruled = game?.tags.map(({ id, label }) => ({ id, label: id, hint: label })) ?? []
  const isRuled = (tag: string) => ruled.some(({ id }) => id === tag)
  const [ruledTags, ownTags] = [spell.tags.filter(isRuled), spell.tags.filter((tag) => !isRuled(tag))]
  const moveTo = (id: string) =>
    edit({ game: id, values: defaultsOf(games.find((each) => each.id === id)?.spellFields ?? []) })
  const save = () => call('library:saveSpell', { ...spell, id: spell.id || undefined })
  return (
    <EditorFrame entry={entry} game={game} status={status} save={save} onSaved={onSaved}>
      <div className="fields">
        <TextInput label="Name" value={spell.name} onChange={(name) => edit({ name })} />
        <Select
          label="Game"
          options={games.map(({ id, name }) => ({ id, label: name }))}
          value={spell.game}
          onChange={moveTo}
        />
        <FieldInputs
          fields={game?.spellFields ?? []}
          values={spell.values}
          onChange={(key, value) => edit({ values: { ...spell.values, [key]: value } })}
        />
        <TextInput label="Text" size="whole" long value={spell.text} onChange={(text) => edit({ text })} />
        <TextInput
          label="Range"
          hint="Touch, 30 ft, succ*10 ft"
          value={spell.range}
          onChange={(range) => edit({ range })}
        />
        <TextInput
          label="Duration"
          hint="instant, scene, 10m, 1d6 hours, succ days"
          value={spell.duration}
          onChange={(duration) => edit({ duration })}
        />
        <TextInput
          label="Damage"
          hint="2d6, succ*3, 1d8+level"
          value={spell.damage}
          onChange={(damage) => edit({ damage })}
        />
        <ListInput
          label="Other numbers"
          size="whole"
          hint="Each a label and a formula: Radius: succ*10 ft, Creatures: 3"
          value={spell.numbers}
          onChange={(numbers) => edit({ numbers })}
        />
        <Checkboxes
          label="Tags that the rules act on"
          options={ruled}
          value={ruledTags}
          onChange={(tags) => edit({ tags: [...tags, ...ownTags] })}
        />
        <ListInput
          label="Other tags"
          size="whole"
          value={ownTags}
          onChange={(tags) => edit({ tags: [...ruledTags, ...tags] })}
        />
      </div>
    </EditorFrame>
  )
}
