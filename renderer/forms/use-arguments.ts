import { useState } from 'react'
import type { Args, FormInput } from '../../shared/commands'

const subjectOf = ({ who, game, effect }: Args) => [who, game, effect].join()

const dependsOnSubject = ({ of, among }: FormInput) => of !== undefined || among === 'affected'

/** Another character, game or effect has other things to choose among, so what is chosen is kept for each apart. */
export function useArguments(initial: Args) {
  const [args, setArgs] = useState(initial)
  const [bySubject, setBySubject] = useState<Record<string, Args>>({})

  function setArgument(inputs: FormInput[], { key, clears }: FormInput, value: Args[string]) {
    const next = { ...args, [key]: value, ...(clears && { [clears]: '' }) }
    if (subjectOf(next) === subjectOf(args)) return setArgs(next)
    const depends = ([name]: [string, unknown]) => inputs.some((input) => input.key === name && dependsOnSubject(input))
    const entries = Object.entries(next)
    setBySubject({ ...bySubject, [subjectOf(args)]: Object.fromEntries(entries.filter(depends)) })
    setArgs({ ...Object.fromEntries(entries.filter((entry) => !depends(entry))), ...bySubject[subjectOf(next)] })
  }

  return { args, setArgument }
}
