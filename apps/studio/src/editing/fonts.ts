/** Fonts that every visitor has, so a site need load none. */
export const FONTS: Record<string, string> = {
  'Sans serif': '800 160px system-ui, sans-serif',
  Light: '300 160px system-ui, sans-serif',
  Serif: '700 160px Georgia, serif',
  'Serif italic': 'italic 700 160px Georgia, serif',
  Monospace: '700 160px ui-monospace, monospace',
}

export const fontNameOf = (font: unknown): string | undefined => Object.keys(FONTS).find((name) => FONTS[name] === font)
