// Gives a 2D canvas the font of an element.

/** Computed CSS, by property. */
export type Font = Readonly<Record<(typeof PROPERTIES)[number], string>>

const PROPERTIES = [
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'font-stretch',
  'font-kerning',
  'font-feature-settings',
  'font-variation-settings',
  'font-optical-sizing',
  'font-size-adjust',
  'font-synthesis',
  'font-variant-alternates',
  'font-variant-caps',
  'font-variant-east-asian',
  'font-variant-ligatures',
  'font-variant-numeric',
  'font-variant-position',
  'letter-spacing',
  'text-rendering',
  '-webkit-text-stroke-width',
] as const

/** A canvas takes only these words. Each is listed with its width in per cent. */
const STRETCHES: readonly [CanvasFontStretch, number][] = [
  ['ultra-condensed', 50],
  ['extra-condensed', 62.5],
  ['condensed', 75],
  ['semi-condensed', 87.5],
  ['normal', 100],
  ['semi-expanded', 112.5],
  ['expanded', 125],
  ['extra-expanded', 150],
  ['ultra-expanded', 200],
]

export const fontOf = (style: CSSStyleDeclaration): Font =>
  Object.fromEntries(PROPERTIES.map((name) => [name, style.getPropertyValue(name)])) as Font

/** Puts `setting` in front of a list of feature or variation settings, whose own entries overrule it. */
export const withSetting = (setting: string, settings: string): string =>
  settings === 'normal' ? setting : `${setting}, ${settings}`

/** The context has no word for most font settings, but takes them from its canvas, if that is in a document. */
export function setFont(context: CanvasRenderingContext2D, font: Font): void {
  const { style } = context.canvas
  for (const name of PROPERTIES) style.setProperty(name, font[name])
  const width = parseFloat(font['font-stretch'])
  const [stretch, nearest] = STRETCHES.reduce((a, b) => (Math.abs(b[1] - width) < Math.abs(a[1] - width) ? b : a))
  if (width !== nearest) style.fontVariationSettings = withSetting(`"wdth" ${width}`, font['font-variation-settings'])
  const spacingUnit = font['letter-spacing'].endsWith('%') ? parseFloat(font['font-size']) / 100 : 1
  const caps = font['font-variant-caps'] === 'small-caps' ? 'small-caps' : ''
  Object.assign(context, {
    font: [font['font-style'], caps, font['font-weight'], stretch, font['font-size'], font['font-family']].join(' '),
    fontStretch: stretch,
    fontVariantCaps: font['font-variant-caps'],
    fontKerning: font['font-kerning'],
    letterSpacing: `${spacingUnit * (parseFloat(font['letter-spacing']) || 0)}px`,
    textRendering: 'geometricPrecision',
    lineWidth: parseFloat(font['-webkit-text-stroke-width']),
  })
}
