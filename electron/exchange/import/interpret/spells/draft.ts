import type { Values } from '../../../../../shared/fields'
import type { Spell } from '../../../../../shared/library'
import { LIMITS } from '../../../../../shared/limits'
import { fold } from '../../../../../shared/text'
import type { Draft } from '../../../../rules/magic/library-checks'
import { splitNumber } from '../../../../rules/magic/spell-numbers'
import { BLANK_SPELL } from '../../../../rules/magic/starter'
import type { Game } from '../../../../rules/model/game'
import type { FoundSpell } from '../../read/findings'
import { damageIn, readDamage, readDistance, readDuration, type Understood } from '../amounts'
import type { Vocabulary } from './headers'
import { isBlank, readList, readValue } from './values'

/** Only what the file says of a spell. */
export type Said = Pick<Spell, 'name' | 'values' | 'tags' | 'numbers'> &
  Partial<Pick<Spell, 'text' | 'range' | 'duration' | 'damage'>> & {
    /** Lines for the text, holding the words that no field could take whole. */
    asides: string[]
    /** How it was bent to fit, each to follow "where". */
    caveats: string[]
  }

export interface Layout {
  game: Game
  vocabulary: Vocabulary
  /** The headers that fill each field, by its key. */
  headers: Map<string, string[]>
  /** Cells already read, since a long list says the same few ranges and durations again and again. */
  remembered: Map<string, Understood<unknown> | undefined>
}

export function cellsFor({ headers }: Layout, { cells }: FoundSpell, key: string): [header: string, text: string][] {
  return (headers.get(key) ?? []).flatMap((header) => {
    const text = cells.get(header) ?? ''
    return isBlank(text) ? [] : [[header, text]]
  })
}

export function saidOf(layout: Layout, found: FoundSpell): Said {
  const all = (key: string) => cellsFor(layout, found, key)
  const asides = all('extra').map(([header, text]) => `${header}: ${text}`)
  const caveats: string[] = []

  function take<T>(key: string, label: string, read: (text: string) => Understood<T> | undefined): T | undefined {
    const text = all(key)[0]?.[1]
    if (text === undefined) return undefined
    const cell = `${key} ${text}`
    if (!layout.remembered.has(cell)) layout.remembered.set(cell, read(text))
    const understood = layout.remembered.get(cell) as Understood<T> | undefined
    if (!understood?.exact) asides.push(`${label}: ${text}`)
    if (!understood) caveats.push(`${label} could not be read, the words are kept in the text`)
    return understood?.value
  }

  const values: Values = {}
  for (const field of layout.game.spellFields) {
    const value = take(field.key, field.label, (text) => readValue(field, text, layout.vocabulary))
    const isCantrip = value === 0 && field.type === 'number' && field.min === 1
    if (isCantrip) caveats.push(`${field.label} is 0, it becomes 1, the lowest in ${layout.game.name}`)
    if (value !== undefined) values[field.key] = isCantrip ? 1 : value
  }

  const text = [...new Set(all('text').map(([, each]) => each))].join('\n\n')
  const isPhrase = (range: string) => range.length <= LIMITS.name * 2
  return {
    name: all('name')[0]?.[1].replace(/\s+/g, ' ') ?? '',
    text: text || undefined,
    range: take('range', 'Range', (range) =>
      isPhrase(range) ? { value: readDistance(range), exact: true } : undefined,
    ),
    // A duration that cannot be read lasts until the GM ends it, which keeps the spell in sight.
    duration: take('duration', 'Duration', readDuration) ?? (all('duration').length > 0 ? 'permanent' : undefined),
    damage:
      take('damage', 'Damage', (damage) =>
        /^(?:none|no|0)$/i.test(damage) ? { value: '', exact: true } : readDamage(damage),
      ) ?? (layout.headers.has('damage') ? undefined : damageIn(text)),
    tags: all('tags')
      .flatMap(([, tags]) => readList(tags.toLowerCase()))
      .filter((tag) => tag !== 'spell'),
    numbers: all('numbers').flatMap(([header, list]) =>
      readList(list).map((item) => (item.includes(':') ? item : `${header}: ${item}`)),
    ),
    values,
    asides,
    caveats,
  }
}

export function blankSpell(game: Game, defaults: Values): Draft<Spell> {
  const values = Object.fromEntries(game.spellFields.map((field) => [field.key, defaults[field.key] ?? field.default]))
  const duration = String(defaults.duration ?? BLANK_SPELL.duration)
  return { ...BLANK_SPELL, name: '', game: game.id, origin: 'homebrew', duration, values }
}

/** Lays what the file says over a blank spell, or over the one that it replaces. */
export function spellFrom(said: Said, base: Draft<Spell>): Draft<Spell> {
  const labelOf = (line: string) => fold(splitNumber(line)[0])
  const labels = said.numbers.map(labelOf)
  const text = said.text ?? base.text
  const lacksOnlyUnit = base.range.startsWith(`${said.range} `) && /(?:\d|succ)$/.test(said.range ?? '')
  return {
    ...base,
    origin: 'homebrew',
    name: said.name,
    text: [text, said.asides.filter((aside) => !text.includes(aside)).join('\n')].filter(Boolean).join('\n\n'),
    range: lacksOnlyUnit ? base.range : (said.range ?? base.range),
    duration: said.duration ?? base.duration,
    damage: said.damage ?? base.damage,
    tags: [...new Set([...base.tags, ...said.tags])],
    numbers: [...base.numbers.filter((line) => !labels.includes(labelOf(line))), ...said.numbers],
    values: { ...base.values, ...said.values },
  }
}
