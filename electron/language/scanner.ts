import type { Completion } from '../../shared/commands'
import { nameKey, tokenise, type Token } from './tokens'

const MOST_COMPLETIONS = 8

export interface Suggestion {
  label: string
  hint?: string
  /** What is put on the line, where that is not the label. */
  insert?: string
  /** `nameKey` of the label, where it is already known. */
  key?: string
}

/** Walks a line's tokens, and gathers what could complete it on the way. */
export class Scanner {
  readonly tokens: Token[]
  readonly completions: Completion[] = []
  at = 0

  constructor(readonly line: string) {
    this.tokens = tokenise(line)
  }

  get done(): boolean {
    return this.at >= this.tokens.length
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead]
  }

  take(count = 1): Token[] {
    return this.tokens.slice(this.at, (this.at += count))
  }

  skip(kind: Token['kind']): boolean {
    if (this.peek()?.kind !== kind) return false
    this.at++
    return true
  }

  skipWord(key: string): boolean {
    return this.peek()?.key === key && this.skip('word')
  }

  /** The unbroken run of plain words from here. */
  words(): Token[] {
    const rest = this.tokens.slice(this.at)
    const end = rest.findIndex(({ kind }) => kind !== 'word')
    return end < 0 ? rest : rest.slice(0, end)
  }

  /** A quoted string, or plain words up to the first that `stops`. The first word is always taken. */
  phrase(stops: (token: Token, ahead: number) => boolean): string {
    if (this.peek()?.kind === 'quoted') return this.take()[0]?.text ?? ''
    const words = this.words()
    const end = words.findIndex((token, ahead) => ahead > 0 && stops(token, ahead))
    return this.take(end < 0 ? words.length : end)
      .map(({ text }) => text)
      .join(' ')
  }

  /** The rest of the line, exactly as typed. */
  rest(): string {
    const start = this.peek()?.start ?? this.line.length
    this.at = this.tokens.length
    return this.line.slice(start).trim()
  }

  /** Offers whichever of these begin with all that is typed from here on. */
  suggest(suggestions: Iterable<Suggestion>): void {
    if (this.done && !/[\s,]$/.test(this.line)) return
    const start = this.peek()?.start ?? this.line.length
    const typed = this.line.slice(start)
    const key = nameKey(typed) + (/\S\s+$/.test(typed) ? ' ' : '')
    const before = this.line.slice(0, start).replace(/,$/, ', ')
    for (const suggestion of suggestions) {
      if (this.completions.length >= MOST_COMPLETIONS) return
      if (!(suggestion.key ?? nameKey(suggestion.label)).startsWith(key)) continue
      const line = `${before}${suggestion.insert ?? suggestion.label} `
      if (!this.completions.some((each) => each.line === line))
        this.completions.push({ label: suggestion.label, hint: suggestion.hint ?? '', line })
    }
  }
}
