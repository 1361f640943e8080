import type { Paper, Separator } from '../../../shared/ipc/exports'

const LETTER_COUNTRIES = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE']

/** A system may add its own parts to a locale's name, as in `en-US@posix`. */
function partsOf(locale: string): { language: string; country?: string } {
  const [, language = 'en', country] = /^([a-z]{2,3})(?:[-_][A-Z][a-z]{3})?(?:[-_]([A-Z]{2}))?\b/.exec(locale) ?? []
  return { language, country }
}

export const paperFor = (locale: string): Paper =>
  LETTER_COUNTRIES.includes(partsOf(locale).country ?? '') ? 'Letter' : 'A4'

/** Where a comma marks decimals, a spreadsheet expects semicolons between cells. */
export function separatorFor(locale: string): Separator {
  const { language, country } = partsOf(locale)
  return (1.5).toLocaleString(country ? `${language}-${country}` : language).includes(',') ? ';' : ','
}
