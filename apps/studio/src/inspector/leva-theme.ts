import type { ValueControlProps } from 'raymarch-kit/leva'

export const LEVA_THEME: ValueControlProps['theme'] = {
  colors: {
    elevation1: 'var(--hover)',
    elevation2: 'var(--panel)',
    elevation3: 'var(--raised)',
    accent1: 'var(--accent)',
    accent2: 'var(--accent)',
    accent3: 'var(--accent-ink)',
    highlight1: 'var(--muted)',
    highlight2: 'var(--ink)',
    highlight3: 'var(--ink)',
    toolTipBackground: 'var(--hover)',
    toolTipText: 'var(--ink)',
  },
  radii: { xs: '3px', sm: '5px' },
  space: { md: '0px', rowGap: '0px', colGap: '4px' },
  fonts: { mono: 'var(--font)', sans: 'var(--font)' },
  fontSizes: { root: '12px' },
  sizes: {
    controlWidth: 'var(--control-width)',
    numberInputMinWidth: '48px',
    rowHeight: '26px',
    scrubberWidth: '12px',
    scrubberHeight: '12px',
  },
}
