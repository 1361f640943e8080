import type { ImportChoices } from '../../../../shared/ipc/import'
import { fold } from '../../../../shared/text'
import { createRules } from '../../../rules/create-rules'
import type { Play, World } from '../../../rules/engine/play'
import { run } from '../../../rules/engine/run'
import { everyone } from '../../../rules/model/sheet'
import { adopt, type CharacterFile } from '../../../rules/party/transfer'
import { freeName } from './duplicates'
import { blankPreview, MOST_SHOWN, spellItem, type Plan } from './preview'

/** A character is never replaced: a namesake joins under a new name, or not at all. */
export function planCharacter(world: World, source: string, file: CharacterFile, choices: ImportChoices): Plan {
  const names = new Set(everyone(world).map(({ name }) => fold(name)))
  const isTaken = (name: string) => names.has(fold(name))
  const duplicate = isTaken(file.name)
  const choice = choices.duplicates ?? 'keep'
  const name = duplicate && choice === 'keep' ? freeName(file.name, isTaken).name : file.name
  const work = (play: Play) => adopt(play, { ...file, name })

  const trial = run(createRules(world.games), world.state, work, {
    date: new Date(0).toISOString(),
    answer: () => undefined,
  })
  const advice = isTaken(name) ? ' Keep both, or remove that one first.' : ''
  const refusals = trial.kind === 'refusal' ? [trial.reason + advice] : []
  const game = world.games.find(({ id }) => id === file.game)
  return {
    work,
    preview: {
      ...blankPreview(source),
      action: `Import ${name}`,
      count: refusals.length > 0 ? 0 : 1,
      duplicates: { count: Number(duplicate), choice },
      items: [
        { lead: '', name, detail: game?.name ?? 'No magic', heading: true, duplicate },
        ...file.spells.slice(0, MOST_SHOWN).map((spell) => spellItem(world, spell)),
      ],
      notes: refusals,
    },
  }
}
