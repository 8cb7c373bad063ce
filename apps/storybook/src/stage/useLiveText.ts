import { useEffect } from 'react'
import type { Store } from '../shell/Panel.tsx'

/** Has the panel's text fields apply as they are typed. Leva waits for Enter, or for the focus to leave. */
export function useLiveText(store: Store): void {
  useEffect(() => {
    const apply = ({ target }: Event): void => {
      const { id, value } = target as HTMLInputElement
      if (store.getData()[id]?.type === 'STRING') store.set({ [id]: value }, true)
    }
    document.addEventListener('input', apply)
    return () => document.removeEventListener('input', apply)
  }, [store])
}
