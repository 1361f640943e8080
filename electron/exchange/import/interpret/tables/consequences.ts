import type { Row } from '../../../../../shared/library'
import { LIMITS } from '../../../../../shared/limits'
import { rowProblem } from '../../../../rules/magic/library-checks'
import { shortened } from '../../read/markup'
import { AMOUNT, damageIn, readDistance, strictDuration, withDigits } from '../amounts'

export type Consequences = Omit<Row, 'min' | 'max' | 'name' | 'text'>

const UNIT = '(?:seconds?|rounds?|minutes?|mins?|turns?|hours?|watch(?:es)?|days?|weeks?|months?|years?)\\b'
const LASTING = new RegExp(
  String.raw`\b(?:for|lasts?|lasting|duration:)\s+(?:up to |about |the next )?(${AMOUNT}\s*${UNIT})`,
)
const DELAY = new RegExp(String.raw`\b(?:in|after)\s+(${AMOUNT}\s*${UNIT})`)
const INTERVAL = new RegExp(String.raw`\b(?:every|each|per)\s+(\d+\s*)?(${UNIT})`)
const SCENE = /\b(?:for|until) (?:the (?:rest|end) of )?(?:the|1|this) scene\b/
const AREA =
  /(\d+)[ -]?(['’′]|ft\b|feet|foot|m\b|met(?:er|re)s?)\S* radius|\bwithin (\d+) ?(['’′]|ft\b|feet|m\b|met(?:er|re)s?)/
const CANNOT = String.raw`\b(?:cannot|can ?not|can['’]t|unable to|may not) `
const BLOCKS: [string, RegExp][] = [
  ['casting', new RegExp(`${CANNOT}cast\\b`)],
  ['speech', new RegExp(`${CANNOT}(?:speak|talk)\\b`)],
  ['sleep', new RegExp(`${CANNOT}sleep\\b`)],
]

const sentencesOf = (text: string) => text.split(/(?<=[.!?])\s+|\n/)

function timerIn(text: string): Consequences {
  const plain = withDigits(text)
  const lasting = LASTING.exec(plain)?.[1]
  const duration = lasting ? strictDuration(lasting) : SCENE.test(plain) ? 'scene' : undefined
  const blocks = BLOCKS.filter(([, pattern]) => pattern.test(plain)).map(([block]) => block)
  if (duration) return { duration, ...(blocks.length > 0 && { blocks }) }
  for (const sentence of sentencesOf(text)) {
    const delay = DELAY.exec(withDigits(sentence))?.[1]
    const wait = delay && strictDuration(delay)
    if (wait) return { duration: wait, alarm: shortened(sentence, LIMITS.name * 2) }
  }
  return {}
}

function harmIn(sentence: string, lasts: boolean): Consequences {
  const damage = damageIn(sentence)
  if (!damage) return {}
  const plain = withDigits(sentence)
  const [, count = '1', unit] = INTERVAL.exec(plain) ?? []
  if (lasts && unit)
    return {
      every: `${count.trim()} ${unit}`,
      tickDamage: damage,
      ...(/\bcast\b.*\bor\b|\bunless\b.*\bcast\b/.test(plain) && { castRestartsTick: true }),
    }
  if (lasts && /\btouch/.test(plain)) return { touchDamage: damage }
  const area = AREA.exec(plain)?.slice(1).filter(Boolean).join(' ')
  return { damage, ...(area && { area: readDistance(area) }) }
}

/** What a row's wording says will happen, as far as the rules can carry it out. */
export function consequencesIn(row: Row): Consequences {
  const text = (row.text || row.name).slice(0, LIMITS.text)
  const timer = timerIn(text)
  const harms = sentencesOf(text).map((sentence) => harmIn(sentence, Boolean(timer.duration ?? row.duration)))
  const twice = /^roll (?:again )?(?:twice|two more times)\b/im.test(sentencesOf(text).join('\n'))
  const found: Consequences = Object.assign({}, ...harms.toReversed(), timer, twice && { rollAgain: 2 })
  return rowProblem({ ...found, ...row }) ? {} : found
}
