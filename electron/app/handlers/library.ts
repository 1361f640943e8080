import type { Handlers } from '../../../shared/ipc/channel'
import { libraryChannels } from '../../../shared/ipc/library'
import type { Spell, Table } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'
import { sum } from '../../rules/engine/asking'
import { changeLibrary, deleteFromLibrary, knowersOf } from '../../rules/magic/library'
import type { Draft } from '../../rules/magic/library-checks'
import { tablesLinkingTo } from '../../rules/magic/linked-tables'
import { checkTable } from '../../rules/magic/table-check'
import { rowsFor } from '../../rules/magic/tables'
import { everyWord } from '../../rules/model/formula-words'
import { gamesShown } from '../../rules/model/games-shown'
import { CALENDAR_RULES, houseRuleGroups, shownRule, tableChoice } from '../../rules/model/house-rules'
import { identityOf } from '../../rules/model/saved-state'
import { lookUp } from '../../rules/model/state'
import { allAt, evaluate } from '../../rules/notation/formula'
import { parseFormula } from '../../rules/notation/parse-formula'
import { ORIGIN_WORDS } from '../../views/spell-detail'
import { exportFromLibrary } from '../library-export'
import { listLibrary } from '../library-listing'
import { rollDie } from '../play/setting'
import type { HandlerContext } from './context'

const GONE = fail('That is no longer in the library.')

export function libraryHandlers(context: HandlerContext): Handlers<typeof libraryChannels> {
  const { workspace } = context
  const world = () => workspace.requireCurrent().world
  const everything = () => [...Object.values(world().state.spells), ...Object.values(world().state.tables)]
  const itemAt = (id: string) => lookUp(world().state.spells, id) ?? lookUp(world().state.tables, id)

  async function save(given: Draft<Spell> | Draft<Table>): Promise<Result<string>> {
    const draft = { ...given, origin: 'homebrew' as const }
    const title = `${draft.name.trim()} is ${draft.id ? 'changed in' : 'added to'} the library`
    const change = 'rows' in draft ? { title, tables: [draft] } : { title, spells: [draft] }
    const reply = await workspace.requireCurrent().perform((play) => changeLibrary(play, change))
    if (!reply.ok) return reply
    return ok(
      everything().find((item) => 'rows' in item === 'rows' in draft && identityOf(item) === identityOf(draft))?.id ??
        '',
    )
  }

  return {
    'library:list': (filter) => listLibrary(world(), filter),

    'library:get'(id) {
      const item = itemAt(id)
      if (!item) return null
      const origin = ORIGIN_WORDS[item.origin]
      if (!('rows' in item)) {
        const namesOf = (knowing: boolean) =>
          knowersOf(world(), id).flatMap(({ name, spells }) => (Object.hasOwn(spells, id) === knowing ? name : []))
        return { spell: item, origin, usedBy: namesOf(true), studiedBy: namesOf(false), linkedFrom: [] }
      }
      const slots = world().games.flatMap(({ tableSlots }) => tableSlots)
      return {
        table: item,
        origin,
        studiedBy: [],
        linkedFrom: tablesLinkingTo(world().state, item).map(({ name }) => name),
        usedBy: slots.filter((slot) => tableChoice(world(), slot) === id).map(({ label }) => label),
      }
    },

    'library:saveSpell': (draft) => workspace.change(() => save(draft)),
    'library:saveTable': (draft) => workspace.change(() => save(draft)),

    'library:duplicate': (id) =>
      workspace.change(() => {
        const item = itemAt(id)
        if (!item) return GONE
        const held = new Set(everything().map(identityOf))
        for (let copy = 1; ; copy++) {
          const name = `${item.name.slice(0, LIMITS.name - 12)} (copy${copy > 1 ? ` ${copy}` : ''})`
          if (!held.has(identityOf({ game: item.game, name }))) return save({ ...item, id: undefined, name })
        }
      }),

    'library:delete': (id) =>
      workspace.change(() => workspace.requireCurrent().perform((play) => deleteFromLibrary(play, id))),

    'library:checkTable': (draft) => checkTable(world(), draft),

    'library:testRoll'({ dice, rows }) {
      const formula = parseFormula(dice, everyWord(world()))
      if (!formula.ok || rows.length === 0) return null
      const total = evaluate(formula.value, allAt(formula.value, 1), ({ count, sides }) =>
        sum(Array.from({ length: count }, () => rollDie(sides))),
      )
      return { total, rows: rowsFor(rows, total).map((row) => rows.indexOf(row)) }
    },

    'library:export': (request) => exportFromLibrary(context, request),

    'library:rules': () =>
      houseRuleGroups({ ...world(), games: gamesShown(world()) }).map((group) => ({
        ...group,
        isCalendar: group.fields === CALENDAR_RULES,
        values: Object.fromEntries(group.fields.map((field) => [field.key, shownRule(world(), field)])),
      })),
  }
}
