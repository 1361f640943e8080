import { action, formAction, titledFormAction, type Action } from '../../shared/commands'
import type { GroupedAction } from '../../shared/views'
import { isGone, isHidden } from '../rules/model/sheet'
import type { Character } from '../rules/model/state'
import { isAsleep } from '../rules/time/sleep'

const under = (group: string, actions: Action[]): GroupedAction[] => actions.map((each) => ({ ...each, group }))

/** All that can be done to one character, in short groups, the most used first. */
export function cardMenu(character: Character, game: { name: string; actions: Action[] }): GroupedAction[] {
  const [who, several, subject] = [{ who: character.id }, { who: [character.id] }, { subject: character.id }]
  const spellcraft = [
    formAction('Teach spells…', 'teach', who),
    formAction('Study a spell…', 'learn', who),
    formAction('Forget spells…', 'forget', who),
  ]
  const visibility = isHidden(character)
    ? action('Reveal to the players', 'reveal', subject)
    : action('Hide from the players', 'hide', subject)
  return [
    ...under('How they fare', [
      formAction('Deal damage…', 'hurt', several),
      formAction('Heal…', 'heal', several),
      titledFormAction('Add a condition', 'timer', { on: [character.name] }),
      isAsleep(character) ? action('Wake', 'wake', several) : action('Go to sleep', 'sleep', several),
      isGone(character) ? action('Revive', 'revive', several) : action('Declare dead', 'kill', several),
    ]),
    ...under(game.name, game.actions),
    ...under('Their sheet', [
      formAction('Edit…', 'set', who),
      ...(character.caster
        ? [formAction('Level up…', 'level', who), ...spellcraft]
        : [action('Level up', 'level', who)]),
    ]),
    ...under('At the table', [
      ...(character.values.npc ? [visibility] : []),
      action('Mark as away', 'away', several),
      action('Export to a file…', 'share', who),
      action('Remove from the campaign', 'remove', several),
    ]),
  ]
}
