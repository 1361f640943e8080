import type { Handlers } from '../../../shared/ipc/channel'
import type { logChannels } from '../../../shared/ipc/log'
import type { Entry } from '../../../shared/log'
import { fail } from '../../../shared/result'
import { paced } from '../../chronicle/pace'
import { recapOf } from '../../chronicle/recap'
import { isFiltering, LogIndex } from '../../chronicle/search'
import { entriesAt, localDay, placesBySession, sessionOf } from '../../chronicle/sessions'
import { Tally } from '../../chronicle/statistics'
import { correct, proposeCorrection } from '../../rules/campaign/correction'
import { sessionName } from '../../rules/campaign/sessions'
import { wordEntry } from '../../views/wording'
import type { HandlerContext } from './context'

const GONE = fail('That entry is not in the log.')

export function logHandlers({ workspace }: HandlerContext): Handlers<typeof logChannels> {
  const index = new LogIndex()
  const campaign = () => workspace.requireCurrent().campaign
  return {
    async 'log:facets'() {
      const { state, log } = campaign()
      const facets = await index.facets(log)
      const sessions = facets.sessions.map((number) => sessionOf(state, number))
      return {
        ...facets,
        sessions: sessions.map((each) => ({ number: each.number, name: sessionName(each), date: localDay(each.date) })),
      }
    },

    async 'log:page'({ filter, from, count }) {
      const { log } = campaign()
      const places = isFiltering(filter) ? await index.find(log, filter) : undefined
      const total = places?.length ?? log.length
      const ranks = Array.from(
        { length: Math.max(0, Math.min(count, total - from)) },
        (_, offset) => total - 1 - from - offset,
      )
      return { total, entries: ranks.map((rank) => wordEntry(log.at(places?.[rank] ?? rank) as Entry)) }
    },

    'log:edit': ({ n, text, secret }) =>
      workspace.change(() => {
        const before = campaign().log.at(n)
        if (!before) return GONE
        if (text !== undefined && before.kind !== 'note') return fail('Only a note’s text can be edited.')
        if (text?.trim() === '') return fail('A note needs some text.')
        const after = { ...before, title: text?.trim() ?? before.title, secret: (secret ?? before.secret) || undefined }
        return workspace.requireCurrent().editEntry(`Edit of “${before.title}”`, before, after)
      }),

    'log:correction'(n) {
      const entry = campaign().log.at(n)
      return entry ? proposeCorrection(workspace.requireCurrent().world, entry) : null
    },

    'log:correct': ({ n, changes, endings }) =>
      workspace.change(async () => {
        const before = campaign().log.at(n)
        if (!before) return GONE
        if (before.undone || before.struck) return fail('That entry has already been taken back.')
        const edit = { before, after: { ...before, struck: true as const } }
        return workspace.requireCurrent().perform((play) => correct(play, before, changes, endings), edit)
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
      return group ? recapOf(sessionOf(state, session), await entriesAt(log, group[1])) : null
    },
  }
}
