import { renderToString } from 'katex'
import 'katex/dist/katex.min.css'
import { type ReactNode, useMemo } from 'react'

/**
 * For example `{ lines: [tex`d = \max(n \cdot l, 0)`], key: { d: 'the diffuse light', 'n, l': 'the normal, …' } }`.
 * A line never wraps, so keep each to about 30 characters as it is set.
 */
export interface FormulaText {
  /** TeX, an equation a line. */
  lines: string[]
  /** What each symbol means, by its TeX. */
  key: Record<string, string>
}

/** Keeps TeX's backslashes. */
export const tex = String.raw

/** TeX, set in line. A mistake in it throws, so that the story's test fails. */
export function Tex({ children }: { children: string }): ReactNode {
  // KaTeX may break a line at any operator outside braces.
  const html = useMemo(() => ({ __html: renderToString(`{${children}}`) }), [children])
  return <span dangerouslySetInnerHTML={html} />
}

/** A list of words or symbols, each with its meaning. */
export function Definitions({ kind, entries }: { kind: 'key' | 'terms'; entries: Record<string, string> }): ReactNode {
  return (
    <dl className={`lesson-${kind}`}>
      {Object.entries(entries).map(([name, meaning]) => (
        <div key={name}>
          <dt>{kind === 'key' ? <Tex>{name}</Tex> : <dfn>{name}</dfn>}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Formula({ formula }: { formula: FormulaText }): ReactNode {
  return (
    <div className="lesson-formula">
      <div className="lesson-equations" tabIndex={0} role="group" aria-label="Formula">
        {formula.lines.map((line) => (
          <Tex key={line}>{`\\displaystyle ${line}`}</Tex>
        ))}
      </div>
      <Definitions kind="key" entries={formula.key} />
    </div>
  )
}
