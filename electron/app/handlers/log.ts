import type { Handlers } from '../../../shared/ipc/channel'
import { logChannels } from '../../../shared/ipc/log'
import type { Entry } from '../../../shared/log'
import { fail, ok, type Result } from '../../../shared/result'
import { paced } from '../../chronicle/pace'
import { sessionRecap } from '../../chronicle/recap'
import { recapSources } from '../../chronicle/recap-sources'
import { rowOf } from '../../chronicle/rows'
import { isFiltering, LogIndex } from '../../chronicle/search'
import { entriesAfter, localDay, placesBySession, sessionOf } from '../../chronicle/sessions'
import { Tally } from '../../chronicle/statistics'
import { proposeCorrection } from '../../rules/campaign/correction'
import { sessionName } from '../../rules/campaign/sessions'
import { calendarOf } from '../../rules/model/house-rules'
import type { OpenCampaign } from '../open-campaign'
import { amendEntry, correctEntry } from '../play/amending'
import { editRecap } from '../play/recap-edit'
import type { PlayResponse } from '../play/respond'
import { withProgress } from '../progress'
import type { HandlerContext } from './context'

export function logHandlers(context: HandlerContext): Handlers<typeof logChannels> {
  const { workspace } = context
  const indexes = new WeakMap<OpenCampaign, LogIndex>()
  const current = () => workspace.requireCurrent()
  const campaign = () => current().campaign
  const calendar = () => calendarOf(current().world)

  function index(): LogIndex {
    const own =
      indexes.get(current()) ?? new LogIndex((work) => withProgress(context, (stage) => work(stage('Reading the log'))))
    indexes.set(current(), own)
    return own
  }

  async function amend(n: number, responseTo: (entry: Entry) => PlayResponse): Promise<Result> {
    const entry = campaign().log.at(n)
    const reply = entry ? await current().commit(responseTo(entry)) : fail('That entry is not in the log.')
    return reply.ok ? ok(null) : reply
  }
  return {
    async 'log:facets'() {
      const { state, log } = campaign()
      const facets = await index().facets(log, calendar(), state)
      const sessions = facets.sessions.map((number) => sessionOf(state, number))
      return {
        ...facets,
        sessions: sessions.map((each) => ({ number: each.number, name: sessionName(each), date: localDay(each.date) })),
      }
    },

    async 'log:page'({ filter, from, count }) {
      const {
        world,
        campaign: { log },
      } = current()
      const places = isFiltering(filter) ? await index().find(log, calendar(), filter, world.state) : undefined
      const total = places?.length ?? log.length
      const ranks = Array.from(
        { length: Math.max(0, Math.min(count, total - from)) },
        (_, offset) => total - 1 - from - offset,
      )
      const entryAt = (rank: number) => (rank < total ? log.at(places?.[rank] ?? rank) : undefined)
      return { total, entries: ranks.map((rank) => rowOf(world, entryAt(rank) as Entry, entryAt(rank + 1))) }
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
      const recap = await sessionRecap(current().world, campaign().log, session, 'players')
      return recap ? { ...recap, session } : null
    },

    'log:recapSources': (session) => recapSources(current().world, campaign().log, session),

    'log:editRecap': ({ session, text }) =>
      workspace.change(async () => {
        const reply = await current().commit(editRecap(current().setting, campaign(), session, text))
        return reply.ok ? ok(null) : reply
      }),
  }
}
