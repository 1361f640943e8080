import { onFirstUse } from './on-first-use'
import type { DialogState } from './state'

const Help = onFirstUse(async () => (await import('../help/Help')).Help)
const About = onFirstUse(async () => (await import('../help/About')).About)
const Export = onFirstUse(async () => (await import('../export/ExportDialog')).ExportDialog)
const Campaign = onFirstUse(async () => (await import('../campaign/CampaignDialog')).CampaignDialog)
const Backups = onFirstUse(async () => (await import('../campaign/BackupsDialog')).BackupsDialog)
const Players = onFirstUse(async () => (await import('../settings/PlayersDialog')).PlayersDialog)
const Paste = onFirstUse(async () => (await import('../import/PasteDialog')).PasteDialog)
const Form = onFirstUse(async () => (await import('../forms/VerbForm')).VerbForm)
const Spell = onFirstUse(async () => (await import('../spell/SpellPanel')).SpellPanel)
const Import = onFirstUse(async () => (await import('../import/ImportDialog')).ImportDialog)
const Correction = onFirstUse(async () => (await import('../log/CorrectionDialog')).CorrectionDialog)
const Recap = onFirstUse(async () => (await import('../log/RecapEditor')).RecapEditor)
const Delete = onFirstUse(async () => (await import('../library/DeleteDialog')).DeleteDialog)

const DeleteGame = onFirstUse(async () => (await import('../library/games/DeleteGameDialog')).DeleteGameDialog)

const PLAIN = {
  help: Help,
  about: About,
  export: Export,
  campaign: Campaign,
  backups: Backups,
  players: Players,
  paste: Paste,
}

export function OpenDialog({ state }: { state: DialogState }) {
  if (state.kind === 'form') return <Form {...state} />
  if (state.kind === 'spell') return <Spell {...state} />
  if (state.kind === 'import') return <Import {...state} />
  if (state.kind === 'correction') return <Correction {...state} />
  if (state.kind === 'recap') return <Recap {...state} />
  if (state.kind === 'delete') return <Delete {...state} />
  if (state.kind === 'deleteGame') return <DeleteGame {...state} />
  const Plain = PLAIN[state.kind]
  return <Plain />
}
