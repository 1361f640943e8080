import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'
import { fold, plural } from '../../../shared/text'
import { DAY, HOUR, MINUTE, twoDigits } from './duration'

/** A campaign's own months and weekdays. Without months, days are simply counted. */
export interface Calendar {
  months: { name: string; days: number }[]
  weekdays: string[]
  /** Where the campaign's first day falls: in its year, counted from 0, and in its week. */
  first: { year?: number; dayOfYear: number; weekday: number }
}

export const NO_CALENDAR: Calendar = { months: [], weekdays: [], first: { dayOfYear: 0, weekday: 0 } }

const USUAL_MONTH = 30
const LONGEST_MONTH = 999

const daysIn = (months: Calendar['months']) => months.reduce((all, { days }) => all + days, 0)

function parseFirstDay({ months, weekdays }: Calendar, text: string): Result<Calendar['first']> {
  let rest = ` ${fold(text).replaceAll(',', ' ')} `
  /** The longest of the names that the text holds, which is then taken out of it. */
  function takeName(names: string[]): number {
    const [found] = names.filter((name) => rest.includes(` ${fold(name)} `)).toSorted((a, b) => b.length - a.length)
    if (found) rest = rest.replace(` ${fold(found)} `, ' ')
    return found ? names.indexOf(found) : -1
  }
  const month = takeName(months.map(({ name }) => name))
  const weekday = Math.max(0, takeName(weekdays))
  const words = rest.split(' ').filter((word) => !['', 'of', 'the', 'year'].includes(word))
  const [day = 1, year] = words.map((word) => parseInt(word, 10))
  const stranger = words.find((word, index) => index > 1 || !/^\d{1,6}(st|nd|rd|th)?$/.test(word))
  if (stranger) return fail(`In the first day, “${stranger}” is none of the calendar’s months or weekdays.`)
  if (words.length > 0 && month < 0)
    return fail('The first day needs one of the calendar’s months, as in: 12 Thaw 1024')
  const { name, days } = months[month] ?? { days: 1 }
  if (day < 1 || day > days) return fail(`${name} has ${plural(days, 'day')}, so there is no day ${day} of it.`)
  return ok({ year, dayOfYear: daysIn(months.slice(0, Math.max(0, month))) + day - 1, weekday })
}

/** Months are written `Thaw 31`, and the first day `Moonday 12 Thaw 1024`, of which any part may be left out. */
export function parseCalendar(monthTexts: string[], weekdays: string[], firstDay: string): Result<Calendar> {
  const months = monthTexts.map((text) => {
    const [, name = '', days] = /^(.*?)(?:[\s:(]+(\d+)(?:\s*days?)?\)?)?$/s.exec(text.trim()) ?? []
    return { name, days: days === undefined ? USUAL_MONTH : Number(days) }
  })
  const odd = months.find(({ name, days }) => !/\p{L}/u.test(name) || days < 1 || days > LONGEST_MONTH)
  if (odd) return fail(`A month is a name and its days, from 1 to ${LONGEST_MONTH}, such as “Thaw 31”.`)
  const runOn = months.find(({ name }) => /\s\d+\s/.test(name))
  if (runOn) return fail(`“${runOn.name}” reads as more than one month. Put a comma between them.`)
  const names = [...months.map(({ name }) => name), ...weekdays]
  const problem = names.find(
    (name, index) => name.length > LIMITS.name || names.map(fold).indexOf(fold(name)) !== index,
  )
  if (problem)
    return fail(
      problem.length > LIMITS.name
        ? `A name is limited to ${LIMITS.name} characters.`
        : `The calendar has “${problem}” twice.`,
    )
  const first = parseFirstDay({ ...NO_CALENDAR, months, weekdays }, firstDay)
  return first.ok ? ok({ months, weekdays, first: first.value }) : first
}

/** `Day 3`, or `Moonday 14 Thaw 1024`. */
export function formatDay(clock: number, { months, weekdays, first }: Calendar): string {
  const passed = Math.floor(clock / DAY)
  const weekday = weekdays[(first.weekday + passed) % weekdays.length]
  if (months.length === 0) return weekday ? `${weekday}, day ${passed + 1}` : `Day ${passed + 1}`

  const years = Math.floor((first.dayOfYear + passed) / daysIn(months))
  let day = (first.dayOfYear + passed) % daysIn(months)
  let month = 0
  for (; day >= (months[month]?.days ?? Infinity); month++) day -= months[month]?.days ?? 0
  const year = first.year === undefined ? years > 0 && `of year ${years + 1}` : String(first.year + years)
  return [weekday, day + 1, months[month]?.name, year].filter(Boolean).join(' ')
}

export function formatTime(clock: number, withSeconds = false): string {
  const parts = [Math.floor((clock % DAY) / HOUR), Math.floor((clock % HOUR) / MINUTE)]
  return (withSeconds && clock % MINUTE ? [...parts, clock % MINUTE] : parts).map(twoDigits).join(':')
}

/** `Day 3, 14:20`. */
export const formatClock = (clock: number, calendar: Calendar, withSeconds = false): string =>
  `${formatDay(clock, calendar)}, ${formatTime(clock, withSeconds)}`

const NAMED_HOURS: Record<string, number> = {
  dawn: 6,
  sunrise: 6,
  morning: 6,
  noon: 12,
  midday: 12,
  dusk: 18,
  sunset: 18,
  midnight: 0,
}

/** `18:00`, `6pm` or `dawn`, as seconds into the day. */
export function parseTimeOfDay(text: string): Result<number> {
  const plain = text.trim().toLowerCase()
  if (Object.hasOwn(NAMED_HOURS, plain)) return ok((NAMED_HOURS[plain] ?? 0) * HOUR)
  const [, hours, minutes = '0', half] = /^(\d\d?)(?:[:.h]([0-5]\d))?\s*(am|pm)?$/.exec(plain) ?? []
  const hour = Number(hours)
  if (half ? !(hour >= 1 && hour <= 12) : !(hour <= 24))
    return fail(`“${text}” is not a time of day such as 18:00, 6pm, dawn, noon, dusk or midnight.`)
  if (!half && !/[:.h]/.test(plain) && hour >= 1 && hour <= 12)
    return fail(`“${text}” could be morning or evening. Type ${hour}:00, ${hour}am or ${hour}pm.`)
  return ok(((half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour) * HOUR + Number(minutes) * MINUTE) % DAY)
}
