import { Fragment } from 'react'
import type { ResultPart } from '../../shared/views'

/** “fails to save” runs on from a name. “HP 11 → 5” needs a colon. */
const isVerbFirst = (text: string) => /^\p{Ll}/u.test(text)

/** No line may break within “11 → 5”. */
const withChangesWhole = (text: string) =>
  text.split(/(\d+ → \d+)/).map((part, index) =>
    index % 2 ? (
      <span key={index} className="change">
        {part}
      </span>
    ) : (
      part
    ),
  )

function joint(names: string[], text: string): string {
  if (!isVerbFirst(text)) return ': '
  return names.length > 1 ? ': each ' : ' '
}

/** What befell each character, told once for all who fared alike. */
export const Fates = ({ befell }: Pick<ResultPart, 'befell'>) =>
  [...new Set(befell.map(({ text }) => text))].map((text) => {
    const names = befell.filter((fate) => fate.text === text).map(({ name }) => name)
    return (
      <Fragment key={text}>
        <span className="fate">
          <b>{names.join(', ')}</b>
          {joint(names, text)}
          {withChangesWhole(text)}
        </span>{' '}
      </Fragment>
    )
  })
