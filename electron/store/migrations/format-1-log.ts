import type { OldState } from './format-1-state'

// Format 1's log knew characters, spells and effects by name. Their ids are worked out here, once.

interface OldEvent {
  type: string
  who?: string
  secret?: true
  id?: string
  name?: string
  label?: string
  text?: string
  from?: unknown
  to?: unknown
  ref?: [string, string]
}

export interface OldEntry {
  session: number
  kind: string
  title: string
  who?: string
  spell?: string
  secret?: true
  undone?: true
  events: OldEvent[]
}

const VITAL = ['hp', 'stamina', 'health', 'wounds', 'dead', 'lost', 'unconscious']
const METERS = [...VITAL, 'willpower', 'luck', 'uses', 'rerolls', 'ddm']

const withAbout = (ids: string[]) => (ids.length > 0 ? { about: [...new Set(ids)] } : {})

/** Reads the log from its end, where the state says who everyone is, and follows each name back through its renames. */
class LogUpgrade {
  readonly withdrawn = new Set<string>()
  private readonly ids: Map<string, string>
  private readonly spellsByName: Map<string, OldState['spells'][string][]> = new Map()
  private readonly illusions: string[]
  private readonly met = new Set<string>()

  constructor(private readonly state: OldState) {
    const characters = Object.values(state.characters)
    this.ids = new Map(characters.map(({ name, id }) => [name, id]))
    for (const spell of Object.values(state.spells))
      this.spellsByName.set(spell.name, [...(this.spellsByName.get(spell.name) ?? []), spell])
    this.illusions = Object.values(state.spells).flatMap(({ name, tags }) => (tags.includes('illusion') ? [name] : []))
    for (const { id, values } of characters) if (values.npc && !values.revealed) this.withdrawn.add(id)
    for (const { id, shown } of Object.values(state.effects)) if (shown === 'nothing') this.withdrawn.add(id)
  }

  private isFoe(id = ''): boolean {
    return this.state.characters[id]?.values.npc === true || this.withdrawn.has(id)
  }

  private foesNamedIn(text: string): string[] {
    return [...this.ids].flatMap(([name, id]) => (this.isFoe(id) && text.includes(name) ? [id] : []))
  }

  private givesIllusionAway(whoId: string | undefined, text: string): boolean {
    return this.isFoe(whoId) && this.illusions.some((name) => text.includes(name))
  }

  /** What is gone, and was hidden when it was last heard of, stays hidden. */
  private meet(id: string, hidden: boolean | undefined): void {
    const isGone = !(id in this.state.characters || id in this.state.effects)
    if (isGone && hidden && !this.met.has(id)) this.withdrawn.add(id)
    this.met.add(id)
  }

  private event(entry: OldEntry, event: OldEvent) {
    const whoId = this.ids.get(event.who ?? '')
    const text = [event.label, event.text, event.name].join(' ')
    const effects = entry.events.flatMap(({ id, name = '' }) =>
      id && (id === event.id || (!event.id && !event.ref && text.includes(name))) ? [id] : [],
    )
    const key = event.ref?.[1] ?? ''
    const isFoesSheet = this.isFoe(whoId) && (event.ref ? !VITAL.includes(key) : entry.kind === 'session')
    const isReset = key.startsWith('casts:')
      ? Number(event.to) < Number(event.from)
      : entry.title === 'A new adventure begins'
    return {
      ...event,
      ...(whoId && { whoId }),
      ...withAbout([...effects, ...this.foesNamedIn(text)]),
      ...((isFoesSheet || this.givesIllusionAway(whoId, text)) && { secret: true }),
      ...(event.ref && METERS.includes(key) && !this.isFoe(whoId) && { befalls: true }),
      ...(event.ref && (isReset || entry.kind === 'override') && { resets: true }),
    }
  }

  entry(entry: OldEntry) {
    const { who, title, kind, events } = entry
    for (const event of events) if (event.ref && event.who) this.ids.set(event.who, event.ref[0])
    if (who && !this.ids.has(who)) this.ids.set(who, `gone-${this.ids.size}`)
    const whoId = this.ids.get(who ?? '')
    if (whoId && !entry.undone) this.meet(whoId, entry.secret)
    for (const { id, secret } of entry.undone ? [] : events.toReversed()) if (id) this.meet(id, secret)

    const namesakes = this.spellsByName.get(entry.spell ?? '') ?? []
    const spell = namesakes.find(({ game }) => game === this.state.characters[whoId ?? '']?.game) ?? namesakes[0]
    const isPartysCast = kind === 'cast' && !this.isFoe(whoId)
    const effects = isPartysCast ? [] : events.flatMap(({ id, name = '' }) => (id && title.includes(name) ? [id] : []))
    const session = kind === 'session' && /[:“]/.test(title) ? [`session-${entry.session}`] : []
    if (entry.secret) for (const id of session) this.withdrawn.add(id)
    const upgraded = {
      ...entry,
      ...(whoId && { whoId }),
      ...(entry.spell && { spellId: spell?.id ?? `gone ${entry.spell}` }),
      ...withAbout([...effects, ...session, ...(kind === 'note' ? [] : this.foesNamedIn(title))]),
      ...(this.givesIllusionAway(whoId, title) && { secret: true }),
      events: events.map((event) => this.event(entry, event)),
    }
    const renaming = events.find(({ label, ref }) => label === 'Name' && !ref)
    if (renaming && whoId) this.ids.set(String(renaming.from), whoId)
    return upgraded
  }
}

export function upgradeLog(state: OldState, log: OldEntry[]): { entries: object[]; withdrawn: string[] } {
  const upgrade = new LogUpgrade(state)
  const entries = log.toReversed().map((entry) => upgrade.entry(entry))
  return { entries: entries.toReversed(), withdrawn: [...upgrade.withdrawn] }
}
