const LOCALES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt']

let months: Map<string, number> | undefined

/** A month's number, by the short name that a spreadsheet gives it. */
function monthNamed(name: string): number | undefined {
  months ??= new Map(
    LOCALES.flatMap((locale) => {
      const { format } = new Intl.DateTimeFormat(locale, { month: 'short', timeZone: 'UTC' })
      const nameOf = (month: number) => format(Date.UTC(2000, month)).toLowerCase().replace('.', '')
      return Array.from({ length: 12 }, (_, month) => [nameOf(month), month + 1] as const)
    }),
  )
  return { sep: 9, mrz: 3 }[name] ?? months.get(name)
}

/** A date that has lost its format is its number of days, which is far above any roll. */
const fromSerial = (text: string) =>
  /^4\d{4}$/.test(text) ? new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10) : text

/** The pairs of numbers that may have been typed to give the date. With a day of 1, the second may be its year. */
function typedPairs(text: string): number[][] {
  const [, before, name = '', after] = /^(?:(\d\d?)\.?[- ])?(\p{L}{3,5})\.?(?:[- ](\d\d?|\d{4}))?$/u.exec(text) ?? []
  const named = before || after ? monthNamed(name) : undefined
  const iso = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[t ][\d:.]+z?)?$/.exec(text)?.slice(1).toReversed()
  const numbers = iso ?? /^(\d\d?)[/.](\d\d?)[/.](\d{4}|\d\d)$/.exec(text)?.slice(1)
  const [day, month, year] = (named ? [before ?? '1', named, after] : (numbers ?? [])).map(Number)
  if (!day || !month) return []
  const dayAndMonth = [Math.min(day, month), Math.max(day, month)]
  if (!year || Math.min(day, month) > 1) return [dayAndMonth]
  const monthAndYear = [Math.max(day, month), year % 100 || 100]
  return named && !before ? [monthAndYear, monthAndYear.toReversed()] : [dayAndMonth, monthAndYear]
}

/** A spreadsheet turns `1-5` into `01. Mai` or `1/5/2027`, and `11-20` into `Nov 20`. These are what it may have been. */
export const rangesFromDate = (cell: string): { min: number; max: number }[] =>
  typedPairs(fromSerial(cell.trim().toLowerCase())).flatMap(([min = 0, max = 0]) => (min < max ? { min, max } : []))
