// Ready surfaces. Each sets how a shape takes the light, and leaves its colour alone unless it is known by one.
import { type ColorValue, declarations, type SceneSettings, type SurfaceFields } from 'raymarch-kit/scene'
import { Color } from 'three'
import { type Holder, nodeAt, overridersOf } from './address.ts'
import { assign, change } from './change.ts'
import { inheritedSurface, selectedNodes } from './structure.ts'
import { tidy } from './values.ts'

export interface Swatch {
  label: string
  /** From the colour that the shape has. */
  fields: (color: string) => SurfaceFields
  /** What it needs of a scene that doesn't say otherwise. */
  settings?: SceneSettings
}

/** The brightest channel of neon, where white is 1. */
const NEON_PEAK = 2.2

/** A plain sky gives a shiny surface nothing to reflect. */
const ROOM = { environment: 'studio' } as const

/** Only light above white blooms, and only numbers can say that. Any other CSS colour depends on the page. */
function glowOf(color: string): ColorValue {
  if (!/^#([\da-f]{3}){1,2}$/i.test(color)) return color
  const channels = new Color(color).toArray()
  return channels.map((channel) => tidy((NEON_PEAK * channel) / (Math.max(...channels) || 1)))
}

export const SWATCHES: Record<string, Swatch> = {
  clay: { label: 'Clay', fields: () => ({ specular: 0.06, shininess: 10 }) },
  plastic: { label: 'Plastic', fields: () => ({ specular: 0.7, shininess: 110 }) },
  lacquer: { label: 'Lacquer', fields: () => ({ roughness: 0.35, clearcoat: 1 }), settings: ROOM },
  wax: { label: 'Wax', fields: () => ({ translucency: 0.85, specular: 0.3, shininess: 30 }) },
  neon: { label: 'Neon', fields: (color) => ({ emission: glowOf(color), specular: 0 }), settings: { bloom: 0.7 } },
  chrome: { label: 'Chrome', fields: () => ({ color: '#e8eaf0', metalness: 1 }), settings: ROOM },
  gold: { label: 'Gold', fields: () => ({ color: '#ffc766', metalness: 1, roughness: 0.3 }), settings: ROOM },
  glass: { label: 'Glass', fields: () => ({ color: '#f4faff', glass: 1 }), settings: ROOM },
  frosted: { label: 'Frosted', fields: () => ({ color: '#eef2ff', glass: 1, roughness: 0.35 }), settings: ROOM },
  pearl: { label: 'Pearl', fields: () => ({ color: '#f3ecf5', iridescence: 1, reflection: 0.2 }), settings: ROOM },
}

/** What is drawn on a surface. A swatch replaces all its other fields. */
export const PATTERN_FIELDS: readonly string[] = [
  'blendColor',
  'gradient',
  'gradientOffset',
  'noise',
  'motif',
  'motifScale',
  'map',
  'mapScale',
  'space',
]

const LOOK_FIELDS = Object.keys(declarations.surface).filter(
  (name) => name !== 'color' && !PATTERN_FIELDS.includes(name),
)
const NO_LOOK: Holder = Object.fromEntries(LOOK_FIELDS.map((name) => [name, undefined]))
export const PLAIN_COLOR = '#ff5c7a'

/** A matte value, for a shape that can't be rid of the `roughness` of a group around it. */
const neutralOf = (name: string): unknown => (name === 'roughness' ? 0.6 : declarations.surface[name].default)

export function applySwatch({ fields, settings }: Swatch): void {
  change((draft) => {
    const { scene } = draft
    const addresses = selectedNodes(draft)
    for (const address of addresses) {
      const [node, inherited] = [nodeAt(scene, address), inheritedSurface(scene, address)]
      const undone = LOOK_FIELDS.filter((name) => name in inherited).map((name) => [name, neutralOf(name)])
      const color = node.color ?? inherited.color
      const own = fields(typeof color === 'string' && color !== 'source' ? color : PLAIN_COLOR)
      assign(node, { ...NO_LOOK, ...Object.fromEntries(undone), ...own })
      // What a group's shapes say for themselves would hide the swatch.
      for (const at of overridersOf(node, address, ['color', ...LOOK_FIELDS])) {
        const inner = nodeAt(scene, at)
        assign(inner, { ...NO_LOOK, ...(own.color && { color: undefined }) })
        if (own.emission && typeof inner.color === 'string' && inner.color !== 'source')
          inner.emission = glowOf(inner.color)
      }
    }
    for (const [name, value] of Object.entries(settings ?? {})) (scene as object as Holder)[name] ??= value
  })
}
