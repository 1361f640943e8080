import type { Declaration } from '../../../shared/declaration'
import { fold } from '../../../shared/text'
import type { World } from '../engine/play'
import { STATUS_FIELDS } from './state'

/** A game's word on the command line is its name run together, unless that already means something after `add`. */
export function freeId({ games }: World, { name, casterNumbers, pools }: Declaration, wanted?: string): string {
  const fields = [...STATUS_FIELDS, ...games.flatMap(({ casterFields }) => casterFields)]
  const taken = new Set([
    ...games.map(({ id }) => id),
    ...fields.flatMap(({ key, aliases = [] }) => [key, ...aliases]),
    ...[...casterNumbers, ...pools].map((each) => fold(each.name)),
  ])
  const word = wanted ?? (fold(name).replace(/^[^a-z]+|[^a-z\d]/g, '') || 'game')
  for (let count = 1; ; count++) {
    const id = count > 1 ? `${word}${count}` : word
    if (!taken.has(id)) return id
  }
}
