/** Raw JSON, which is validated only after the last migration. */
interface Content {
  state: unknown
  entries: unknown[]
}

/** Gives format 1's state and log entries the shape that they have in format 2. */
export const upgradeContent = (content: Content): Content => content
