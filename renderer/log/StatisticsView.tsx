import type { CSSProperties } from 'react'
import type { CasterStatistics, Statistics } from '../../shared/ipc/log'
import type { Tone } from '../../shared/log'
import { percent, plural } from '../../shared/text'
import { useQuery } from '../app/queries'
import { filled } from '../ui/accent'
import './statistics.css'

const TONES: [Tone, string][] = [
  ['great', 'Critical or great'],
  ['good', 'Success'],
  ['bad', 'Failure'],
  ['dire', 'Disaster'],
]

const Casters = ({ casters }: { casters: CasterStatistics[] }) => (
  <table className="casters">
    <thead>
      <tr>
        <th>Caster</th>
        <th>Casts</th>
        <th className="outcomes">Outcomes</th>
        {TONES.map(([tone, label]) => (
          <th key={tone} className="outcome" data-tone={tone}>
            {label}
          </th>
        ))}
        <th>Mishaps</th>
        <th>Dice succeeded</th>
        <th>Odds promised</th>
      </tr>
    </thead>
    <tbody>
      {casters.map(({ name, casts, tones, mishaps, succeeded, expected }) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td>{casts}</td>
          <td>
            <div className="stacked" style={filled(casts / (casters[0]?.casts ?? 1))}>
              {TONES.map(
                ([tone]) => tones[tone] > 0 && <span key={tone} data-tone={tone} style={{ flex: tones[tone] }} />,
              )}
            </div>
          </td>
          {TONES.map(([tone]) => (
            <td key={tone}>{tones[tone]}</td>
          ))}
          <td>{mishaps}</td>
          <td>{casts > 0 && percent(succeeded / casts)}</td>
          <td>{casts > 0 && percent(expected / casts)}</td>
        </tr>
      ))}
    </tbody>
  </table>
)

function Die({ sides, counts }: Statistics['dice'][number]) {
  const rolls = counts.reduce((sum, count) => sum + count, 0)
  const tallest = Math.max(...counts)
  const mean = counts.reduce((sum, count, face) => sum + count * (face + 1), 0) / rolls
  const summary = `${plural(rolls, 'roll')}, averaging ${mean.toFixed(1)} against ${(sides + 1) / 2}`
  return (
    <figure>
      <figcaption>
        <b>d{sides}</b> <small>{summary}</small>
      </figcaption>
      <div
        className="histogram"
        role="img"
        aria-label={`Each face’s count: ${counts.join(', ')}`}
        style={{ '--expected': rolls / sides / tallest } as CSSProperties}
      >
        {counts.map((count, face) => (
          <span key={face} style={filled(count / tallest)} title={`${face + 1}: ${plural(count, 'time')}`}>
            {face + 1}
          </span>
        ))}
      </div>
    </figure>
  )
}

export function StatisticsView({ session }: { session: number | null }) {
  const statistics = useQuery('log:statistics', session)
  if (!statistics) return <p className="empty panel">Counting…</p>
  const { casters, mishaps, dice } = statistics
  if (casters.length + dice.length === 0) return <p className="empty panel">No dice have been rolled yet.</p>
  return (
    <div className="statistics" tabIndex={0}>
      <div className="panel whole">
        <h2 className="caption">Casts and outcomes</h2>
        <Casters casters={casters} />
      </div>
      <div className="panel stack">
        <h2 className="caption">The dice: the dashed line is what fair dice would give</h2>
        <div className="histograms">
          {dice.map((die) => (
            <Die key={die.sides} {...die} />
          ))}
        </div>
      </div>
      <div className="panel stack">
        <h2 className="caption">Mishaps</h2>
        {mishaps.length === 0 && <small>None so far.</small>}
        <ul className="mishap-counts">
          {mishaps.map(({ name, count }) => (
            <li key={name} style={filled(count / (mishaps[0]?.count ?? 1))}>
              <span className="clipped">{name}</span> <b>{count}</b>
            </li>
          ))}
        </ul>
      </div>
    </div>
  )
}
