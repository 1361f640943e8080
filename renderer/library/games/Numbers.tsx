import type { Declaration, DeclaredNumber, DeclaredPool } from '../../../shared/declaration'
import { allSteps } from '../../../shared/declared-steps'
import { RESET_WORDS } from '../../../shared/resets'
import { fold } from '../../../shared/text'
import { Checkbox } from '../../forms/inputs'
import { Name, OneOf, Sentences, Whole, Words } from './blanks'
import type { SectionProps } from './Casting'
import { followingRename } from './renaming'
import { unusedName } from './starting-points'

const KINDS = {
  casterNumbers: {
    noun: 'caster’s number',
    lead: 'Each caster has a level and HP',
    names: ['bonus', 'will', 'lore', 'power'],
  },
  spellNumbers: {
    noun: 'spell’s number',
    lead: 'Each spell has a range and a duration',
    names: ['tier', 'cost', 'risk'],
  },
}

const HOLDERS = { caster: 'the caster', level: 'each spell level', spell: 'each spell' }

function NumberList({ game, edit, kind }: SectionProps & { kind: keyof typeof KINDS }) {
  const { noun, lead, names } = KINDS[kind]
  const fresh = (): DeclaredNumber => ({ name: unusedName(game, names), min: 0, start: 1, max: 10 })
  return (
    <>
      <p>
        {lead}
        {game[kind].length > 0 ? ', and:' : '.'}
      </p>
      <Sentences noun={noun} items={game[kind]} most={12} fresh={fresh} onChange={(next) => edit({ [kind]: next })}>
        {(number, onChange) => {
          const bound = (label: string, key: 'min' | 'max' | 'start') => (
            <Whole label={label} value={number[key]} onChange={(value) => onChange({ ...number, [key]: value })} />
          )
          return (
            <>
              <Name
                label="Name"
                value={number.name}
                onChange={(name) => onChange({ ...number, name })}
                onRenamed={(from, to) => edit(followingRename(game, kind, from, to))}
              />
              , from {bound('Lowest', 'min')} to {bound('Highest', 'max')}, usually {bound('Usual', 'start')}
            </>
          )
        }}
      </Sentences>
    </>
  )
}

export const Numbers = (props: SectionProps) => (
  <section>
    <h3>Numbers</h3>
    <NumberList {...props} kind="casterNumbers" />
    <NumberList {...props} kind="spellNumbers" />
  </section>
)

const isSpent = (declaration: Declaration, { name }: DeclaredPool) =>
  allSteps(declaration).some((step) => step.do === 'spend' && fold(step.pool) === fold(name))

export function Pools({ game, edit }: SectionProps) {
  const fresh = (): DeclaredPool => ({
    name: unusedName(game, ['points', 'charges', 'slots']),
    per: 'caster',
    ceiling: '5',
    ownCeiling: false,
    refill: 'night',
  })
  return (
    <section>
      <h3>Pools</h3>
      {game.pools.length === 0 && <p>Nothing runs out. Add a pool for points, slots or uses.</p>}
      <Sentences noun="pool" items={game.pools} most={6} fresh={fresh} onChange={(pools) => edit({ pools })}>
        {(pool, onChange) => {
          const change = (changes: Partial<DeclaredPool>) => onChange({ ...pool, ...changes })
          return (
            <>
              <OneOf
                label="Held by"
                words={HOLDERS}
                value={pool.per}
                onChange={(per) => change({ per, ownCeiling: per === 'level' })}
              />{' '}
              has{' '}
              <Name
                label="Name"
                value={pool.name}
                onChange={(name) => change({ name })}
                onRenamed={(from, to) => edit(followingRename(game, 'pools', from, to))}
              />
              , up to <Words label="Ceiling" value={pool.ceiling} onChange={(ceiling) => change({ ceiling })} />,{' '}
              <span className="clause">
                refilled by{' '}
                <OneOf
                  label="Refilled by"
                  words={RESET_WORDS}
                  value={pool.refill}
                  onChange={(refill) => change({ refill })}
                />
              </span>
              {pool.per === 'caster' && (
                <Checkbox
                  label="Each caster has a ceiling of their own, which starts there"
                  value={pool.ownCeiling}
                  onChange={(ownCeiling) => change({ ownCeiling })}
                />
              )}
              {pool.per === 'level' && (
                <small className="aside">
                  Write a count for each level, as in 3/2/1. Each caster’s can be changed. A spell’s first number is its
                  level.
                </small>
              )}
              {!isSpent(game, pool) && (
                <small className="aside">No cast spends from it yet. Under Casting, add the step “spend”.</small>
              )}
            </>
          )
        }}
      </Sentences>
    </section>
  )
}
