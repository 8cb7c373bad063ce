// What a scene uses. Each becomes a constant of the shader, which leaves out the code of the rest.
import { type CheckedScene, VIEWS } from '@raymarch-kit/scene'
import type { Surfaces } from './Surfaces.ts'

export function featuresOf(
  { settings, lights, sky, occlusion, glow }: CheckedScene,
  surfaces: Surfaces,
): Record<string, boolean | number> {
  const { input: environment = 'sky' } = settings.environment
  const mirrors = surfaces.uses('reflection') || surfaces.uses('metalness')
  const bounces = surfaces.uses('glass') ? 4 : mirrors ? 2 : 1
  return {
    ...Object.fromEntries(VIEWS.map((view, index) => [`VIEW_${view.toUpperCase()}`, index])),
    VIEW: VIEWS.indexOf(settings.view.word as 'lit'),
    PLAIN: settings.march.word === 'plain',
    LIGHTS: lights.length,
    SHADOWS: lights.some(({ values }) => values.shadow.word !== false),
    HARD_SHADOWS: lights.some(({ values }) => values.shadow.word === 'hard'),
    OCCLUSION: Boolean(occlusion),
    TRANSPARENT: sky.transparent.word === true,
    GLOW: Boolean(glow),
    PHONG: surfaces.uses('highlight'),
    MOTTLED: surfaces.uses('blendColor'),
    NOISE: surfaces.uses('noise'),
    GLASS: surfaces.uses('glass'),
    TRANSLUCENCY: surfaces.uses('translucency'),
    IRIDESCENCE: surfaces.uses('iridescence'),
    STUDIO: environment === 'studio',
    ENVIRONMENT_MAP: typeof environment === 'object',
    BOUNCES: bounces,
    SHEEN: bounces > 1 || environment !== 'sky' || surfaces.uses('iridescence'),
  }
}
