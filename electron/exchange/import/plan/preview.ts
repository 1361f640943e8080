import { wordValue } from '../../../../shared/fields'
import type { ImportChoices, ImportPreview, PreviewItem, PreviewList } from '../../../../shared/ipc/import'
import type { Row, Spell } from '../../../../shared/library'
import { capitalised, plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import type { Edit } from '../../../rules/engine/run'
import type { Draft } from '../../../rules/magic/library-checks'
import { gameById } from '../../../rules/model/game'
import type { Consequences } from '../read/findings'
import { rankField } from '../words/vocabulary'

export interface Plan {
  preview: ImportPreview
  work: Edit
}

/** Its fields are gathered only if it is on the page shown. */
export type PlannedItem = Omit<PreviewItem, 'fields' | 'above'> & { fields?(): PreviewItem['fields'] }

/** A list, whose items are worded only if it is the one shown. */
export interface PlannedList {
  list: PreviewList
  items(): PlannedItem[]
}

const PAGE = 100

export const NO_COLUMNS = { columns: [], columnOptions: [], defaultFields: [], defaults: {} }

export function shownOf(lists: PlannedList[], { view }: ImportChoices): ImportPreview['shown'] {
  const chosen =
    lists.find(({ list }) => list.id === view?.list) ?? lists.find(({ list }) => list.kind !== 'none') ?? lists[0]
  const all = (chosen?.items() ?? []).map((item, index, items) => ({ item, above: items[index - 1] }))
  const marked = all.filter(({ item }) => item.guesses.length > 0 || item.problem || item.isCorrected)
  const onlyMarked = Boolean(view?.onlyMarked) && marked.length > 0
  const items = onlyMarked ? marked : all
  const pages = Math.max(1, Math.ceil(items.length / PAGE))
  const page = Math.min(view?.page ?? 0, pages - 1)
  return {
    list: chosen?.list.id ?? '',
    page,
    pages,
    onlyMarked,
    marked: marked.length,
    items: items.slice(page * PAGE, (page + 1) * PAGE).map(({ item, above }) => ({
      ...item,
      fields: item.fields?.(),
      above: above && { key: above.key, name: above.name },
    })),
  }
}

const said = (...facts: (string | false | undefined)[]) =>
  facts.filter((fact) => typeof fact === 'string' && fact !== '') as string[]

function wordLasting(duration: string): string {
  if (duration === 'permanent') return 'Lasts until ended'
  return duration === 'instant' ? 'Instant' : `Lasts ${duration === 'scene' ? 'the scene' : duration}`
}

const wordSave = ({ save }: Pick<Row, 'save'>) => save && `A save ${save === 'half' ? 'halves' : 'avoids'} it`

/** `guessed` holds the keys that a guess already tells of. */
export function wordSpell(
  world: World,
  spell: Draft<Spell>,
  guessed: string[] = [],
): Pick<PreviewItem, 'lead' | 'name' | 'facts' | 'text'> {
  const game = gameById(world, spell.game)
  const rank = game && rankField(game)
  const own = (game?.spellFields ?? []).flatMap((field) => {
    const value = spell.values[field.key] ?? field.default
    const option = field.type === 'choice' ? field.options.find(({ id }) => id === value)?.label : undefined
    return field === rank || value === field.default || guessed.includes(field.key)
      ? []
      : `${field.label}: ${option ?? wordValue(value)}`
  })
  const heals = spell.tags.includes('heals')
  const amount =
    spell.damage && !guessed.includes('damage') && (heals ? `Heals ${spell.damage}` : `Deals ${spell.damage} damage`)
  const tags = spell.tags.filter((tag) => tag !== 'heals').join(', ')
  return {
    lead: rank ? `${rank.label} ${spell.values[rank.key]}` : '',
    name: spell.name,
    facts: said(
      spell.range && `Range: ${spell.range}`,
      wordLasting(spell.duration),
      amount,
      !guessed.includes('save') && wordSave(spell),
      ...own,
      ...spell.numbers,
      tags && `Tags: ${tags}`,
    ),
    text: spell.text,
  }
}

export const wordConsequences = (row: Consequences): string[] =>
  said(
    row.duration && (row.alarm ? `An alarm in ${row.duration}` : wordLasting(row.duration)),
    row.damage && `The caster${row.area ? ` and those within ${row.area} take` : ' takes'} ${row.damage} damage`,
    wordSave(row),
    row.every && `${row.tickDamage} damage every ${row.every}`,
    row.touchDamage && `A touch deals ${row.touchDamage} damage`,
    row.blocks?.length ? `No ${row.blocks.join(' or ')}` : undefined,
    row.retarget && `The spell strikes ${row.retarget === 'ally' ? 'an ally' : 'the caster'}`,
    row.losesItem && 'A belonging is lost',
    row.banishes && 'The caster vanishes',
    row.adjust && `${capitalised(row.adjust.key)} changes by ${row.adjust.by}`,
    row.rollsOn && `Rolls on ${row.rollsOn}`,
    row.rollAgain !== undefined && plural(row.rollAgain, 'more roll'),
  )
