import { z } from 'zod'
import { LIMITS } from './limits'

export const nameSchema = z.string().min(1).max(LIMITS.name)
export const textSchema = z.string().max(LIMITS.text)
export const idSchema = z.string().regex(/^[a-z][\w-]{0,80}$/)
export const valueSchema = z.union([z.number(), z.boolean(), textSchema, z.array(textSchema).max(LIMITS.importRows)])
export const valuesSchema = z.record(nameSchema, valueSchema)

export const commandSchema = z.strictObject({
  verb: nameSchema,
  args: z.record(nameSchema, z.union([valueSchema, valuesSchema])),
})
