// What a scene uses. Each becomes a constant of the shader, which leaves out the code of the rest.
import { type CheckedScene, VIEWS } from '@raymarch-kit/scene'
import { LOOK_FIELDS } from '../look-fields.ts'
import type { SurfaceField } from './Program.ts'
import type { Surfaces } from './Surfaces.ts'

/** The surfaces that a path may meet. Four panes of glass take eight, and what is behind them one more. */
const MOST_SURFACES = { glass: 9, mirror: 2 }

export function featuresOf(
  { settings, lights, sky, occlusion, glow }: CheckedScene,
  surfaces: Surfaces,
): Record<string, boolean | number> {
  const { input: environment = 'sky' } = settings.environment
  const looks = Object.fromEntries(
    Object.entries(LOOK_FIELDS).map(([name, fields]) => [
      name,
      fields.some((field) => surfaces.uses(field as SurfaceField)),
    ]),
  )
  return {
    ...Object.fromEntries(VIEWS.map((view, index) => [`VIEW_${view.toUpperCase()}`, index])),
    VIEW: VIEWS.indexOf(settings.view.word as 'lit'),
    PLAIN: settings.march.word === 'plain',
    LIMITS_STEPS: settings.maxSteps.given,
    LIGHTS: lights.length,
    SHADOWS: lights.some(({ values }) => values.shadow.word !== false),
    HARD_SHADOWS: lights.some(({ values }) => values.shadow.word === 'hard'),
    OCCLUSION: Boolean(occlusion),
    TRANSPARENT: sky.transparent.word === true,
    ...looks,
    GLOW: Boolean(glow),
    PHONG: surfaces.uses('highlight'),
    NOISE: surfaces.uses('noise'),
    GLASS_HOLDS_SHAPES: surfaces.mixedFields.includes('glass'),
    STUDIO: environment === 'studio',
    ENVIRONMENT_MAP: typeof environment === 'object',
    BOUNCES: looks.GLASS ? MOST_SURFACES.glass : looks.MIRRORS ? MOST_SURFACES.mirror : 1,
    SHEEN: looks.GLASS || environment !== 'sky' || looks.IRIDESCENCE,
    PAINTS: false,
    PAINT_NEEDS_NORMALS: false,
    MAPS: false,
    ...surfaces.painting?.features,
  }
}
