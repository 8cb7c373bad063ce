import type { ReactNode } from 'react'
import { type Cost, MEASURED_SIZE } from './cost.ts'

interface CostTableProps {
  /** The scene's, and then the preset's. */
  costs?: readonly Cost[]
  /** Chooses the preset. */
  presetField: ReactNode
}

const TWO_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 })

function Bar({ value, longest }: { value: number | undefined; longest: number }): ReactNode {
  if (value === undefined) return <td className="muted">Nothing: it sleeps</td>
  return (
    <td>
      <span className="cost-bar" style={{ width: `${(70 * value) / longest}%` }} /> {TWO_DIGITS.format(value)} ms
    </td>
  )
}

export function CostTable({ costs, presetField }: CostTableProps): ReactNode {
  const longest = Math.max(...(costs ?? []).flatMap(({ playing = 0, whole }) => [playing, whole]))
  return (
    <table className="costs" aria-busy={!costs}>
      <thead className="muted">
        <tr>
          <th>
            A frame on this device, at {MEASURED_SIZE.width} × {MEASURED_SIZE.height}
          </th>
          <th>As it plays</th>
          <th>When all of it is redrawn</th>
        </tr>
      </thead>
      <tbody>
        {['Your scene', presetField].map((label, row) => (
          <tr key={row}>
            <th scope="row">{label}</th>
            {costs ? (
              <>
                <Bar value={costs[row].playing} longest={longest} />
                <Bar value={costs[row].whole} longest={longest} />
              </>
            ) : (
              <td colSpan={2} className="muted">
                Measuring…
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
