import { FORMAT_CHOICES } from '../../shared/formats'
import type { ExportChoices, ExportRequest, Paper, Separator } from '../../shared/ipc/exports'
import { Checkbox, Select } from '../forms/inputs'

const EDITIONS = [
  { id: 'gm', label: 'GM’s: everything' },
  { id: 'players', label: 'Players’: no secrets' },
]
const PAPERS = ['A4', 'Letter'].map((id) => ({ id, label: id }))
const SEPARATORS = [
  { id: ',', label: 'Commas' },
  { id: ';', label: 'Semicolons' },
]

interface Props {
  request: ExportRequest
  choices: ExportChoices
  choose(changes: Partial<ExportRequest>): void
}

/** Whatever the chosen format lets the GM choose. */
export function ExportOptions({ request, choices, choose }: Props) {
  const { format, edition, dice = false, links = format === 'obsidian', who = '' } = request
  const { paper = choices.paper, separator = choices.separator } = request
  const [first, last] = request.sessions ?? [choices.lastPlayed, choices.lastPlayed]
  const sessions = choices.sessions.toReversed()
  const offered = FORMAT_CHOICES[format]
  const sessionSelect = (label: string, value: number, range: (chosen: number) => [number, number]) => (
    <Select
      label={label}
      options={sessions}
      value={String(value)}
      onChange={(id) => choose({ sessions: range(Number(id)) })}
    />
  )
  return (
    <>
      {offered.includes('edition') && (
        <Select
          label="Edition"
          options={EDITIONS}
          value={edition}
          onChange={(id) => choose({ edition: id === 'gm' ? 'gm' : 'players' })}
        />
      )}
      {offered.includes('session') && sessionSelect('Session', last, (chosen) => [chosen, chosen])}
      {offered.includes('range') && (
        <>
          {sessionSelect('From', first, (chosen) => [chosen, Math.max(last, chosen)])}
          {sessionSelect('To', last, (chosen) => [Math.min(first, chosen), chosen])}
          <button type="button" onClick={() => choose({ sessions: [1, Number(sessions[0]?.id ?? 1)] })}>
            Everything
          </button>
        </>
      )}
      {offered.includes('who') && (
        <Select
          label="Whose"
          none="Every caster’s"
          options={choices.casters}
          value={who}
          onChange={(id) => choose({ who: id || undefined })}
        />
      )}
      {offered.includes('paper') && (
        <Select label="Paper" options={PAPERS} value={paper} onChange={(id) => choose({ paper: id as Paper })} />
      )}
      {offered.includes('separator') && (
        <Select
          label="Between cells"
          options={SEPARATORS}
          value={separator}
          onChange={(id) => choose({ separator: id as Separator })}
        />
      )}
      {offered.includes('dice') && (
        <Checkbox label="Dice and sums" value={dice} onChange={(on) => choose({ dice: on })} />
      )}
      {offered.includes('links') && (
        <Checkbox label="Link characters and spells" value={links} onChange={(on) => choose({ links: on })} />
      )}
    </>
  )
}
