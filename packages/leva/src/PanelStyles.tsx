import type { ReactNode } from 'react'

// Leva's classes are hashes, but they end in the names of their variants.
const CSS = `
[data-raymarch-panel] :is(button, [role=button], [type=color]):focus-visible,
[data-raymarch-panel] :is(select, [type=checkbox]):focus-visible + * {
  outline: 2px solid var(--leva-colors-accent3);
  outline-offset: 1px;
  border-radius: var(--leva-radii-sm);
}
[data-raymarch-panel] [class*=hasRange-true] {
  grid-template-columns: auto max(var(--leva-sizes-numberInputMinWidth), var(--raymarch-digits) * 1ch + 18px);
}
[data-raymarch-panel] input[type=checkbox] { display: block; position: absolute; opacity: 0 }
/* Under StrictMode, Leva fixes an open folder's height, which a note would then overflow. */
[data-raymarch-panel] div:has(> [class*=toggled-true]) { height: auto !important }
/* A refusal may take several lines. */
button:has(> .raymarch-copy) { height: auto; min-height: var(--leva-sizes-rowHeight); overflow-wrap: anywhere }
.raymarch-color { display: flex; gap: var(--leva-space-colGap); min-width: 0 }
.raymarch-color > div { flex: 1; min-width: 0 }
.raymarch-color > :is(input, button) {
  flex: none;
  width: var(--leva-sizes-rowHeight);
  height: var(--leva-sizes-rowHeight);
  padding: 0;
  border: 0;
  border-radius: var(--leva-radii-sm);
  background: var(--leva-colors-elevation3);
  color: inherit;
  cursor: pointer;
}
.raymarch-color > button:disabled { opacity: 0.4; cursor: default }
.raymarch-color > ::-webkit-color-swatch-wrapper { padding: 0 }
.raymarch-color > ::-webkit-color-swatch { border: 0; border-radius: var(--leva-radii-sm) }
.raymarch-color > ::-moz-color-swatch { border: 0; border-radius: var(--leva-radii-sm) }
.raymarch-color[data-empty] > ::-webkit-color-swatch { opacity: 0 }
.raymarch-color[data-empty] > ::-moz-color-swatch { opacity: 0 }
.raymarch-note { grid-column: 1 / -1; margin: 0; color: var(--leva-colors-highlight3); overflow-wrap: anywhere }
.raymarch-note:empty { position: absolute }
`

/** React puts this sheet in the page once, however often it is rendered. */
export function PanelStyles(): ReactNode {
  return (
    <style href="raymarch-kit-leva" precedence="default">
      {CSS}
    </style>
  )
}
