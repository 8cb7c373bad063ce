import { LevaPanel } from 'leva'
import { type ComponentProps, type ReactNode, useCallback } from 'react'
import { makeAccessible } from './accessibility.ts'
import { PanelStyles } from './PanelStyles.tsx'
import type { Store } from './usePanel.ts'

export type ControlPanelProps = ComponentProps<typeof LevaPanel> & { store: Store }

/** A `LevaPanel` that works by keyboard. A panel that holds one of the kit's hooks does so already. */
export function ControlPanel(props: ControlPanelProps): ReactNode {
  const attach = useCallback((panel: HTMLDivElement) => makeAccessible(panel, props.store), [props.store])
  return (
    <div ref={attach} style={{ display: 'contents' }}>
      <PanelStyles />
      <LevaPanel {...props} />
    </div>
  )
}
