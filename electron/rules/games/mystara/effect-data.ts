import { allEffects, commandSchema, z, type Character, type Effect, type World } from '../../kit'
import { ID } from './sheet'

const runningSpell = z.strictObject({
  kind: z.literal('spell'),
  /** Its successes. */
  strength: z.int(),
  /** The spell's own words for what is worked out from them. */
  numbers: z.array(z.string()),
  duration: z.string(),
  resist: z.enum(['none', 'willpower', 'stamina', 'dodge', 'arcane']),
  /** How many of its victims have not been named. */
  unnamed: z.int(),
  /** The most successes that each victim has cancelled. */
  resisted: z.array(z.strictObject({ name: z.string(), id: z.string().optional(), less: z.int() })),
})

const begunCast = z.strictObject({
  kind: z.literal('begun'),
  /** The initiative on which it comes off. */
  turn: z.int(),
  /** Health levels lost since it was begun. */
  taken: z.int(),
  options: commandSchema.shape.args,
})

const initiative = z.strictObject({ kind: z.literal('initiative'), turn: z.int() })

export const EFFECT_DATA = z.discriminatedUnion('kind', [runningSpell, begunCast, initiative])

export type EffectData = z.infer<typeof EFFECT_DATA>
export type Holding<Kind> = Effect & { data: Extract<EffectData, { kind: Kind }> }
export type RunningSpell = Holding<'spell'>

export const holds = <Kind extends EffectData['kind']>(effect: Effect, kind: Kind): effect is Holding<Kind> =>
  effect.game === ID && (effect.data as EffectData | undefined)?.kind === kind

export const effectsHolding = <Kind extends EffectData['kind']>(world: World, kind: Kind): Holding<Kind>[] =>
  allEffects(world).filter((effect) => holds(effect, kind))

export const begunBy = (world: World, mage: Character): Holding<'begun'> | undefined =>
  effectsHolding(world, 'begun').find(({ owner }) => owner === mage.id)
