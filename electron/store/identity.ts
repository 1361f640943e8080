import { randomBytes } from 'node:crypto'
import { z } from 'zod'

/** The id names the campaign wherever its file goes, and the revision goes up with every save. */
export const identitySchema = z.object({ id: z.string().regex(/^[\w-]{1,64}$/), revision: z.int().min(0) })

export type Identity = z.infer<typeof identitySchema>

const randomId = () => randomBytes(8).toString('hex')

export const newIdentity = (): Identity => ({ id: randomId(), revision: 0 })

/** The part of an id that a campaign shares with all its copies. */
export const familyOf = (id: string): string => id.replace(/-.*/, '')

/** A copy is its own campaign, but one that is recognised if it is ever put over its original. */
export const identityForCopyOf = ({ id, revision }: Identity, own = randomId()): Identity => ({
  id: `${familyOf(id)}-${own}`,
  revision,
})
