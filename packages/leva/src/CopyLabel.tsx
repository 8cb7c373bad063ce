import { ValueError } from '@raymarch-kit/scene'
import { useStoreContext } from 'leva'
import { type ReactNode, type Ref, useCallback, useEffect, useImperativeHandle, useState } from 'react'
import { makeAccessible } from './accessibility.ts'
import { PanelStyles } from './PanelStyles.tsx'

const OUTCOME_MS = 2500
/** Long enough to read a path and its cause. */
const REFUSAL_MS = 10_000

export interface Copier {
  /** `write` may throw, and the label then says why. */
  copy: (write: () => string) => Promise<void>
}

interface CopyLabelProps {
  ref: Ref<Copier>
  text: string
  isFirst: boolean
}

/**
 * The text of a copy button, which confirms each copy. The first is also the one element that a hook always has in the
 * user's own panel, so it is from there that the panel is made accessible.
 */
export function CopyLabel({ ref, text, isFirst }: CopyLabelProps): ReactNode {
  const store = useStoreContext()
  const [outcome, setOutcome] = useState<{ text: string; ms: number }>()
  useImperativeHandle(ref, () => ({
    async copy(write) {
      try {
        await navigator.clipboard.writeText(write())
        setOutcome({ text: 'copied', ms: OUTCOME_MS })
      } catch (error) {
        const reason = error instanceof ValueError ? error.message : 'this page may not use the clipboard'
        setOutcome({ text: reason, ms: REFUSAL_MS })
      }
    },
  }))
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), outcome.ms)
    return () => clearTimeout(timer)
  }, [outcome])
  const attach = useCallback(
    (label: HTMLElement) => {
      const contents = label.closest('[class*="isRoot-true"]')!
      return makeAccessible(contents.parentElement!.parentElement!, store)
    },
    [store],
  )
  return (
    <span ref={isFirst ? attach : undefined} className="raymarch-copy" aria-live="polite">
      {isFirst && <PanelStyles />}
      {outcome?.text ?? text}
    </span>
  )
}
