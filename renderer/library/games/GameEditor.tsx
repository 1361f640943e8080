import { useEffect, type FormEvent, type ReactNode } from 'react'
import type { Declaration } from '../../../shared/declaration'
import { allSteps } from '../../../shared/declared-steps'
import type { GameDraft, GameListing } from '../../../shared/ipc/games'
import { listOf } from '../../../shared/text'
import { call } from '../../app/bridge'
import { runAction } from '../../app/intents'
import { formAction } from '../../../shared/commands'
import { useQuery } from '../../app/queries'
import { editorIsUnsaved, openDialog } from '../../app/state'
import { useAttempt } from '../../forms/use-attempt'
import { useDraft } from '../../forms/use-draft'
import { accent } from '../../ui/accent'
import { Alert } from '../../ui/Alert'
import { Name, OneOf, Whole } from './blanks'
import { Casting } from './Casting'
import { Numbers, Pools } from './Numbers'
import { TrialPane } from './TrialPane'

interface Props {
  saved: GameListing['games'][number]
  tables: GameListing['tables']
  /** The list of games, which stands above the trial. */
  children: ReactNode
  onCopy(draft: GameDraft): void
  onSaved(id: string): void
}

const rollsMishaps = (declaration: Declaration) => allSteps(declaration).some((step) => step.do === 'table')

export function GameEditor({ saved, tables, children, onCopy, onSaved }: Props) {
  const { isNew, isOwn, casters } = saved
  const { id } = saved.declaration
  const {
    draft: edited,
    edit,
    status,
  } = useDraft(
    `${isNew ? 'new game' : 'game'} ${id}`,
    { ...saved.declaration, mishaps: saved.mishaps },
    ({ name }) => name || 'a new game',
  )
  const { mishaps, ...game } = edited
  const draft = { declaration: game, isNew, mishaps }
  const { problems = [], consequences = [], trial } = useQuery('games:check', draft) ?? {}
  const { error, attempt, clear } = useAttempt()
  const isUnsaved = isNew || status.changed

  useEffect(() => {
    editorIsUnsaved.set(status.changed)
    return () => editorIsUnsaved.set(false)
  }, [status.changed])

  async function submit(event: FormEvent) {
    event.preventDefault()
    const kept = await attempt(() => call('games:save', draft))
    if (!kept) return
    status.forget()
    onSaved(kept.value)
  }

  const askToDelete = async () =>
    openDialog({ kind: 'deleteGame', id, name: saved.declaration.name, losses: await call('games:losses', id) })

  return (
    <>
      <div className="game-side stack">
        {children}
        <section className="stack" aria-label="Try it">
          {trial && <TrialPane draft={draft} fresh={trial} />}
          {trial === null && <small>A card, the odds and a test cast appear here once the game can work.</small>}
        </section>
      </div>
      <form className="editor" aria-label="Game" onSubmit={submit} onChange={clear} noValidate {...accent(game.hue)}>
        <div className="editor-body stack" tabIndex={isOwn ? undefined : 0}>
          <div className="row">
            <h2 className="grow clipped">{game.name || 'New game'}</h2>
            {casters.length > 0 && <span className="badge">Played by {listOf(casters)}</span>}
            {!isOwn && <span className="badge">Comes with Spellwarden</span>}
            {isUnsaved && <span className="badge warning">{isNew ? 'Not yet saved' : 'Unsaved changes'}</span>}
          </div>
          <fieldset className="declaration" disabled={!isOwn}>
            <p>
              It is called <Name label="Game’s name" value={game.name} onChange={(name) => edit({ name })} />, a round
              lasts{' '}
              <Whole
                label="Seconds in a round"
                min={1}
                max={600}
                value={game.round}
                onChange={(round) => round && edit({ round })}
              />{' '}
              seconds,{' '}
              <span className="clause">
                and its colour is{' '}
                <input
                  type="range"
                  aria-label="Colour"
                  max={360}
                  value={game.hue}
                  onChange={({ target }) => edit({ hue: Number(target.value) })}
                />
              </span>
            </p>
            <Numbers game={game} edit={edit} />
            <Pools game={game} edit={edit} />
            <Casting game={game} edit={edit} />
            {rollsMishaps(game) && (
              <p>
                Mishaps come from{' '}
                <OneOf
                  label="Mishap table"
                  words={{ book: 'my book', ...Object.fromEntries(tables.map((table) => [table.id, table.label])) }}
                  value={mishaps}
                  onChange={(table) => edit({ mishaps: table })}
                />
              </p>
            )}
          </fieldset>
        </div>
        <div className="editor-foot stack">
          <Alert message={problems.length > 0 ? problems.slice(0, 3).join(' ') : error} />
          {status.changed && consequences.length > 0 && (
            <p className="game-consequences" role="status" tabIndex={0}>
              <b>If you save:</b> {consequences.join('. ')}.
            </p>
          )}
          <div className="row">
            {isOwn && (
              <button className="primary" disabled={!isUnsaved}>
                Save
              </button>
            )}
            {status.changed && (
              <button type="button" onClick={status.discard}>
                Discard changes
              </button>
            )}
            {!isUnsaved && (
              <>
                <button type="button" className={isOwn ? undefined : 'primary'} onClick={() => onCopy(draft)}>
                  Copy and change
                </button>
                <button type="button" onClick={() => runAction(formAction('', 'add', { game: id }))}>
                  Add a caster…
                </button>
              </>
            )}
            <span className="grow" />
            {isOwn && !isNew && (
              <button type="button" className="danger" onClick={() => void askToDelete()}>
                Delete
              </button>
            )}
          </div>
        </div>
      </form>
    </>
  )
}
