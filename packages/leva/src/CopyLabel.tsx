import { useStoreContext } from 'leva'
import { type ReactNode, type Ref, useCallback, useEffect, useImperativeHandle, useState } from 'react'
import { makeAccessible } from './accessibility.ts'
import { PanelStyles } from './PanelStyles.tsx'

const OUTCOME_MS = 2500

export interface Copier {
  copy: (code: string) => Promise<void>
}

/**
 * The text of the copy button, which confirms each copy. It is also the one element that a hook always has in the
 * user's own panel, so it is from here that the panel is made accessible.
 */
export function CopyLabel({ ref }: { ref: Ref<Copier> }): ReactNode {
  const store = useStoreContext()
  const [outcome, setOutcome] = useState<{ text: string }>()
  useImperativeHandle(ref, () => ({
    async copy(code) {
      try {
        await navigator.clipboard.writeText(code)
        setOutcome({ text: 'copied' })
      } catch {
        setOutcome({ text: 'this page may not use the clipboard' })
      }
    },
  }))
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), OUTCOME_MS)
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
    <span ref={attach} aria-live="polite">
      <PanelStyles />
      {outcome?.text ?? 'copy as code'}
    </span>
  )
}
