import type { Param, ParamType } from '../../../shared/commands'

type Extras = Omit<Param, 'key' | 'label' | 'type'>

/** An argument known by its position on the line. */
export const param = (key: string, label: string, type: ParamType, extras: Extras = {}): Param => ({
  key,
  label,
  type,
  ...extras,
})

export const optional = (key: string, label: string, type: ParamType, extras: Extras = {}): Param =>
  param(key, label, type, { optional: true, ...extras })

/** An optional argument introduced by its key, or by the words given. */
export const keyword = (key: string, label: string, type: ParamType, extras: Extras = {}): Param =>
  optional(key, label, type, { words: [key], ...extras })

export const WHO = param('who', 'Character', 'character')
export const KNOWN_SPELL = param('spell', 'Spell', 'spell', { of: 'known' })
export const EFFECT = param('effect', 'Timer or effect', 'effect')
export const TARGETS = keyword('on', 'Targets', 'targets', { words: ['on', 'at'] })
export const ANYWAY = keyword('anyway', 'Override the rules if they refuse', 'flag')
export const modifier = (label: string, words = ['mod']): Param =>
  keyword('mod', label, 'number', { words, min: -20, max: 20 })
