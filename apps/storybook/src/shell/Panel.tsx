import type { ReactNode } from 'react'
import { ControlPanel } from 'raymarch-kit/leva'
import type { Store } from './useValuesInUrl.ts'

export type { Store }

const THEME = {
  colors: {
    elevation1: '#2b2f3d',
    elevation2: '#181b23',
    elevation3: '#2b2f3d',
    accent1: '#b82e50',
    accent2: '#cf3559',
    accent3: '#ff7a93',
    highlight1: '#a9afc0',
    highlight2: '#c3c8d6',
    highlight3: '#ffffff',
  },
  fonts: { mono: 'system-ui, sans-serif' },
  fontSizes: { root: '12px' },
  sizes: { controlWidth: '60%', colorPickerWidth: '180px', numberInputMinWidth: '58px', rowHeight: '24px' },
  radii: { sm: '5px' },
}

export function Panel({ store }: { store: Store }): ReactNode {
  return (
    <section className="lesson-panel" aria-label="Controls">
      <ControlPanel store={store} theme={THEME} fill flat titleBar={false} hideCopyButton />
    </section>
  )
}
