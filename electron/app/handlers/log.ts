import type { Handlers } from '../../../shared/ipc/channel'
import { logChannels } from '../../../shared/ipc/log'
import type { Entry } from '../../../shared/log'
import { fail, ok, type Result } from '../../../shared/result'
import { paced } from '../../chronicle/pace'
import { recapOf } from '../../chronicle/recap'
import { isFiltering, LogIndex } from '../../chronicle/search'
import { entriesAfter, entriesAt, localDay, placesBySession, sessionOf } from '../../chronicle/sessions'
import { Tally } from '../../chronicle/statistics'
import { proposeCorrection } from '../../rules/campaign/correction'
import { sessionName } from '../../rules/campaign/sessions'
import { calendarOf } from '../../rules/model/house-rules'
import { wordEntry } from '../../views/wording'
import { amendEntry, correctEntry } from '../play/amending'
import type { PlayResponse } from '../play/respond'
import type { HandlerContext } from './context'

export function logHandlers({ workspace }: HandlerContext): Handlers<typeof logChannels> {
  const index = new LogIndex()
  const current = () => workspace.requireCurrent()
  const campaign = () => current().campaign
  const calendar = () => calendarOf(current().world)

  async function amend(n: number, responseTo: (entry: Entry) => PlayResponse): Promise<Result> {
    const entry = campaign().log.at(n)
    const reply = entry ? await current().commit(responseTo(entry)) : fail('That entry is not in the log.')
    return reply.ok ? ok(null) : reply
  }
  return {
    async 'log:facets'() {
      const { state, log } = campaign()
      const facets = await index.facets(log, calendar())
      const sessions = facets.sessions.map((number) => sessionOf(state, number))
      return {
        ...facets,
        sessions: sessions.map((each) => ({ number: each.number, name: sessionName(each), date: localDay(each.date) })),
      }
    },

    async 'log:page'({ filter, from, count }) {
      const { log } = campaign()
      const places = isFiltering(filter) ? await index.find(log, calendar(), filter) : undefined
      const total = places?.length ?? log.length
      const ranks = Array.from(
        { length: Math.max(0, Math.min(count, total - from)) },
        (_, offset) => total - 1 - from - offset,
      )
      return { total, entries: ranks.map((rank) => wordEntry(log.at(places?.[rank] ?? rank) as Entry, calendar())) }
    },

    'log:edit': ({ n, ...changes }) =>
      workspace.change(() => amend(n, (entry) => amendEntry(current().setting, campaign(), entry, changes))),

    async 'log:correction'(n) {
      const entry = campaign().log.at(n)
      return entry ? proposeCorrection(current().world, entry, await entriesAfter(campaign().log, n)) : null
    },

    'log:correct': ({ n, ...chosen }) =>
      workspace.change(async () => {
        const since = await entriesAfter(campaign().log, n)
        return amend(n, (entry) => correctEntry(current().setting, campaign(), entry, since, chosen))
      }),

    async 'log:statistics'(session) {
      const { log } = campaign()
      const groups = await placesBySession(log, session ?? 1, session ?? Infinity)
      const tally = new Tally()
      await paced(
        groups.flatMap(([, places]) => places),
        (n) => tally.add(log.at(n) as Entry),
      )
      return tally.statistics
    },

    async 'log:recap'(session) {
      const { state, log } = campaign()
      const [group] = await placesBySession(log, session, session)
      return group ? recapOf(sessionOf(state, session), await entriesAt(log, group[1]), calendar()) : null
    },
  }
}
