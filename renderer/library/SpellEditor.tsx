import { useState } from 'react'
import { defaultsOf } from '../../shared/fields'
import type { LibraryEntry } from '../../shared/ipc/library'
import type { Spell } from '../../shared/library'
import { capitalised } from '../../shared/text'
import { call } from '../app/bridge'
import { FieldInputs, ListInput, TextInput } from '../forms/inputs'
import { GameSelect } from '../forms/GameSelect'
import { TickedAndTyped } from '../forms/TickedAndTyped'
import { EditorFrame, type EditorProps } from './EditorFrame'
import { SaveSelect } from './SaveSelect'
import { useDraft } from '../forms/use-draft'

export function SpellEditor({ entry, catalogue, onSaved }: EditorProps<LibraryEntry & { spell: Spell }>) {
  const {
    draft: spell,
    edit,
    status,
  } = useDraft(entry.spell.id || `new ${entry.spell.game} spell`, entry.spell, ({ name }) => name || 'a new spell')
  const { games } = catalogue
  const [valuesByGame, setValuesByGame] = useState({ [entry.spell.game]: entry.spell.values })
  const game = games.find(({ id }) => id === spell.game)
  const ruled =
    game?.tags.map(({ id, label }) => ({ id, label: capitalised(id.replaceAll('-', ' ')), hint: label })) ?? []
  const save = () => call('library:saveSpell', { ...spell, id: spell.id || undefined })

  function moveTo(id: string) {
    const fields = games.find((each) => each.id === id)?.spellFields ?? []
    setValuesByGame({ ...valuesByGame, [spell.game]: spell.values })
    edit({ game: id, values: valuesByGame[id] ?? defaultsOf(fields) })
  }

  return (
    <EditorFrame entry={entry} game={game} status={status} save={save} onSaved={(id) => onSaved(id, spell.game)}>
      <div className="fields">
        <TextInput label="Name" value={spell.name} onChange={(name) => edit({ name })} />
        <GameSelect catalogue={catalogue} value={spell.game} onChange={moveTo} />
        <TextInput label="What it does" size="whole" long value={spell.text} onChange={(text) => edit({ text })} />
        <TextInput
          label="Range"
          hint={game?.formulaHints.range}
          value={spell.range}
          onChange={(range) => edit({ range })}
        />
        <TextInput
          label="Duration"
          hint={game?.formulaHints.duration}
          value={spell.duration}
          onChange={(duration) => edit({ duration })}
        />
        <TextInput
          label="Damage"
          hint={game?.formulaHints.damage}
          value={spell.damage}
          onChange={(damage) => edit({ damage })}
        />
        <SaveSelect saves={catalogue.saves} value={spell.save} onChange={(next) => edit({ save: next })} />
        <FieldInputs
          fields={game?.spellFields ?? []}
          values={spell.values}
          onChange={(key, value) => edit({ values: { ...spell.values, [key]: value } })}
        />
        <ListInput
          label="Other numbers"
          size="whole"
          hint={game?.formulaHints.numbers}
          value={spell.numbers}
          onChange={(numbers) => edit({ numbers })}
        />
        <TickedAndTyped
          key={spell.game}
          label="Special rules"
          hint={
            ruled
              .filter(({ id }) => spell.tags.includes(id))
              .map(({ hint }) => `${hint}.`)
              .join(' ') || 'Point at one to see what it does.'
          }
          othersLabel="Other tags"
          choices={ruled}
          value={spell.tags}
          onChange={(tags) => edit({ tags })}
        />
      </div>
    </EditorFrame>
  )
}
