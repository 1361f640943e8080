import type { Declaration, DeclaredOutcome, DeclaredStep } from '../../../shared/declaration'
import { fold } from '../../../shared/text'

// Whatever is added to a game works as it stands, so that one can be built by clicking.

const ALWAYS = { by: 'margin', from: null, to: null } as const

export const NEW_GAME: Declaration = {
  id: 'new-game',
  name: 'My game',
  hue: 95,
  round: 6,
  casterNumbers: [],
  spellNumbers: [],
  pools: [],
  check: null,
  outcomes: [{ name: 'Cast', tone: 'good', ...ALWAYS, steps: [{ do: 'effect' }] }],
}

const namesIn = ({ casterNumbers, spellNumbers, pools }: Declaration) =>
  [...casterNumbers, ...spellNumbers, ...pools].map(({ name }) => fold(name))

export const unusedName = (game: Declaration, names: string[]): string =>
  names.find((name) => !namesIn(game).includes(name)) ?? ''

const plainestSuccess = ({ outcomes }: Declaration) =>
  outcomes.find(({ tone }) => tone === 'good')?.steps ?? outcomes[0]?.steps ?? []

export const withCheck = (game: Declaration): Partial<Declaration> => ({
  check: {
    dice: '1d20',
    bonus: game.casterNumbers[0]?.name ?? '',
    way: 'over',
    target: [
      '10',
      ...game.spellNumbers.slice(0, 1).map(({ name }) => (fold(name) === 'level' ? 'spell level' : name)),
    ].join(' + '),
  },
  outcomes: [
    { name: 'Success', tone: 'good', ...ALWAYS, from: 0, steps: plainestSuccess(game) },
    { name: 'Failure', tone: 'bad', ...ALWAYS, to: -1, steps: [] },
  ],
})

export const withoutCheck = (game: Declaration): Partial<Declaration> => ({
  check: null,
  outcomes: [{ name: 'Cast', tone: 'good', ...ALWAYS, steps: plainestSuccess(game) }],
})

/** The roll's worst face, and then its best. */
export function newOutcome({ check, outcomes }: Declaration): DeclaredOutcome {
  const [, count, sides] = /^\s*(\d*)d(\d+)/i.exec(check?.dice ?? '') ?? []
  const faces = [Number(count) || 1, (Number(count) || 1) * (Number(sides) || 20)]
  const [worst = 1, best = 1] = check?.way === 'under' ? faces.toReversed() : faces
  return outcomes.some(({ by, from }) => by === 'natural' && from === worst)
    ? { name: 'Critical', tone: 'great', by: 'natural', from: best, to: best, steps: [{ do: 'effect' }] }
    : { name: 'Fumble', tone: 'dire', by: 'natural', from: worst, to: worst, steps: [] }
}

export function newStep(game: Declaration, kind: DeclaredStep['do']): DeclaredStep {
  const [number] = [...game.spellNumbers, ...game.casterNumbers]
  switch (kind) {
    case 'spend':
      return { do: kind, pool: game.pools[0]?.name ?? '', amount: '1' }
    case 'lock':
      return { do: kind, until: 'night' }
    case 'raise':
      return { do: kind, number: number?.name ?? '', by: '1', until: 'night' }
    case 'damage':
      return { do: kind, amount: '1d6' }
    case 'table':
      return { do: kind, modifier: '' }
    case 'ask':
      return { do: kind, question: 'Push on?', yes: [], no: [] }
    default:
      return { do: kind }
  }
}
