import type { Handlers } from '../../../shared/ipc/channel'
import type { libraryChannels, LibraryItem } from '../../../shared/ipc/library'
import type { Spell, Table } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'
import { fold, plural } from '../../../shared/text'
import { packText, tableFoundry, tableMarkdown } from '../../exchange/library-files'
import { evaluate, parseFormula } from '../../rules/core/formula'
import { gameById } from '../../rules/core/game'
import { houseRuleGroups, shownRule, tableChoice } from '../../rules/core/house-rules'
import { changeLibrary, deleteFromLibrary, identityOf, knowersOf, type Draft } from '../../rules/core/library'
import type { World } from '../../rules/core/play'
import { characterOf } from '../../rules/core/sheet'
import { ORIGIN_WORDS } from '../../rules/core/spell-detail'
import { lookUp } from '../../rules/core/state'
import { checkTable } from '../../rules/core/table-check'
import { rowsFor } from '../../rules/core/tables'
import { characterFile } from '../../rules/core/transfer'
import { campaignName } from '../../store/campaign-file'
import { saveAs } from '../dialogs'
import type { Shell } from '../shell'
import { rollDie } from '../play/dice'

const GONE = fail('That is no longer in the library.')
const JSON_FILE = { label: 'JSON', extension: 'json' }

const searchTexts = new WeakMap<Spell | Table, string>()

/** Starts with the name, so it sorts by name too. */
function searchText(item: Spell | Table): string {
  const words = 'rows' in item ? item.rows.map(({ name, text }) => `${name} ${text}`) : [item.text, ...item.tags]
  const text = searchTexts.get(item) ?? `${fold(item.name)}\t${fold(words.join(' '))}`
  searchTexts.set(item, text)
  return text
}

function listed(world: World, item: Spell | Table): LibraryItem {
  const { id, game, name } = item
  if ('rows' in item)
    return { id, game, name, kind: 'table', detail: `${item.dice} · ${plural(item.rows.length, 'row')}` }
  const field = gameById(world, game)?.spellFields.find(({ type }) => type === 'number')
  return {
    id,
    game,
    name,
    kind: 'spell',
    detail: field ? `${field.label} ${String(item.values[field.key])}` : '',
  }
}

export function libraryHandlers(shell: Shell): Handlers<typeof libraryChannels> {
  const { workspace } = shell
  const world = () => workspace.requireDesk().world
  const everything = () => [...Object.values(world().state.spells), ...Object.values(world().state.tables)]
  const itemAt = (id: string) => lookUp(world().state.spells, id) ?? lookUp(world().state.tables, id)

  async function save(given: Draft<Spell> | Draft<Table>): Promise<Result<string>> {
    const draft = { ...given, origin: 'homebrew' as const }
    const title = `${draft.name.trim()} is ${draft.id ? 'changed in' : 'added to'} the library`
    const change = 'rows' in draft ? { title, tables: [draft] } : { title, spells: [draft] }
    const reply = await workspace.requireDesk().start((play) => changeLibrary(play, change))
    if (!reply.ok) return reply
    return ok(
      everything().find((item) => 'rows' in item === 'rows' in draft && identityOf(item) === identityOf(draft))?.id ??
        '',
    )
  }

  return {
    'library:list'({ text, game, kind }) {
      const words = fold(text).split(' ').filter(Boolean)
      const inName = (item: Spell | Table) =>
        Number(words.length > 0 && words.every((word) => fold(item.name).includes(word)))
      return Object.values<Spell | Table>(kind === 'spell' ? world().state.spells : world().state.tables)
        .filter((item) => (!game || item.game === game) && words.every((word) => searchText(item).includes(word)))
        .map((item) => ({ item, rank: `${1 - inName(item)}${searchText(item)}` }))
        .toSorted((a, b) => (a.rank < b.rank ? -1 : 1))
        .map(({ item }) => listed(world(), item))
    },

    'library:get'(id) {
      const item = itemAt(id)
      if (!item) return null
      const origin = ORIGIN_WORDS[item.origin]
      if (!('rows' in item)) return { spell: item, origin, usedBy: knowersOf(world(), id).map(({ name }) => name) }
      const slots = workspace.rules.games.flatMap(({ tableSlots }) => tableSlots)
      return {
        table: item,
        origin,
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
      workspace.change(async () => {
        const reply = await workspace.requireDesk().start((play) => deleteFromLibrary(play, id))
        return reply.ok ? ok(null) : reply
      }),

    'library:checkTable': (draft) => checkTable(world(), draft),

    'library:testRoll'({ dice, rows }) {
      const formula = parseFormula(dice)
      if (!formula.ok || rows.length === 0) return null
      const total = evaluate(formula.value, {}, ({ count, sides }) =>
        Array.from({ length: count }, () => rollDie(sides)).reduce((a, b) => a + b),
      )
      return { total, rows: rowsFor(rows, total).map((row) => rows.indexOf(row)) }
    },

    'library:export'(request) {
      const { state } = world()
      if (request.as === 'pack') {
        const wanted = ({ game }: Spell | Table) => !request.game || game === request.game
        const pack = () => [
          packText(Object.values(state.spells).filter(wanted), Object.values(state.tables).filter(wanted)),
        ]
        return saveAs(shell, `${campaignName(workspace.requireDesk().file.path)} library`, JSON_FILE, pack)
      }
      const character = characterOf(world(), request.id)
      if (request.as === 'character')
        return character
          ? saveAs(shell, character.name, JSON_FILE, () => [JSON.stringify(characterFile(world(), character), null, 2)])
          : GONE
      const table = lookUp(state.tables, request.id)
      if (!table) return GONE
      if (request.as === 'foundry') return saveAs(shell, table.name, JSON_FILE, () => [tableFoundry(table)])
      return saveAs(shell, table.name, { label: 'Markdown', extension: 'md' }, () => [tableMarkdown(table)])
    },

    'library:rules': () =>
      houseRuleGroups(world()).map((group) => ({
        ...group,
        values: Object.fromEntries(group.fields.map((field) => [field.key, shownRule(world(), field)])),
      })),
  }
}
