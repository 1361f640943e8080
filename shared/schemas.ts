import { z } from 'zod'
import { LIMITS } from './limits'

// A limit is the one fault that a GM can meet in any schema, so it is put in a GM's words for all of them.
z.config({
  customError(issue) {
    if (issue.code !== 'too_big' && issue.code !== 'too_small') return undefined
    const limit = issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`
    if (issue.origin === 'string') return `its length must be ${limit}`
    return issue.origin === 'array' ? `its count must be ${limit}` : `it must be ${limit}`
  },
})

export const nameSchema = z.string().min(1).max(LIMITS.name)
export const textSchema = z.string().max(LIMITS.text)
export const idSchema = z.string().regex(/^[a-z][\w-]{0,80}$/)
export const valueSchema = z.union([z.number(), z.boolean(), textSchema, z.array(textSchema).max(LIMITS.importRows)])
export const valuesSchema = z.record(nameSchema, valueSchema)

export const commandSchema = z.strictObject({
  verb: nameSchema,
  args: z.record(nameSchema, z.union([valueSchema, valuesSchema])),
})
