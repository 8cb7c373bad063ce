// Everything about a scene but its shapes, as GLSL: a constant for each feature, and a name for each live value.
import { type CheckedLight, type CheckedScene, type Value, VIEWS } from '@raymarch-kit/scene'
import { defineFunction } from './Body.ts'
import { capitalized, constantValue, type Context, liveValue } from './field/context.ts'
import type { Surfaces } from './field/Surfaces.ts'
import { canBeSlack, canBeSteep } from './traits.ts'
import { literal, type Slots } from './Slots.ts'

/**
 * A hard shadow is a soft one that is this sharp where it starts, and one pixel wide from there on. Tile corners see it
 * softer, so that they notice a thin one between them.
 */
const HARD_K = '64.0 / (rmStride * rmStride)'
/** Beyond sqrt(this / density), fog leaves less than a third of a level. */
const FOG_HIDES_ALL = 7
/** The share of the far distance at which surfaces start to fade into the sky, with fog and without. */
const FADE_FROM = { foggy: 0.85, clear: 0.15 }

function emitLight(light: CheckedLight, slots: Slots): string {
  const live = (value: Value): string => liveValue(value, slots)
  const { position, range, falloff, shadow } = light
  const color = slots.live(
    () => light.color.numbers.map((channel) => channel * light.intensity.number),
    light.color.moves || light.intensity.moves,
  )
  const shadows = [
    literal(Number(shadow.word !== false)),
    literal(Number(shadow.word === 'hard')),
    shadow.word === undefined ? live(shadow) : HARD_K,
    constantValue(light.bias, slots),
  ].join(', ')
  if (!falloff) {
    const toLight = slots.live(
      () => position.numbers.map((part) => part / (Math.hypot(...position.numbers) || 1)),
      position.moves,
    )
    return `RmLight(${toLight}, ${live(range)}, ${color}, ${shadows})`
  }
  const gap = `distance(${live(position)}, p)`
  const share =
    falloff.word === 'none'
      ? '1.0'
      : falloff.word === 'windowed'
        ? `rmWindowedFalloff(${gap}, ${live(range)})`
        : `rmAttenuation(${gap}, ${falloff.word ? `rmRangeCoefficients(${live(range)})` : live(falloff)})`
  return `RmLight(rmToward(${live(position)} - p), ${gap}, ${color} * ${share}, ${shadows})`
}

export function emitLights({ lights }: CheckedScene, { slots }: Context): string {
  return defineFunction('RmLight rmLightAt(int index, vec3 p)', (body) => {
    const [first = 'RmLight(p, 0.0, p, 0.0, 0.0, 1.0, 0.0)', ...rest] = lights.map((light) => emitLight(light, slots))
    rest.forEach((light, index) => body.add(`if (index == ${index + 1}) return ${light};`))
    return first
  })
}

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
    SHADOWS: lights.some(({ shadow }) => shadow.word !== false),
    HARD_SHADOWS: lights.some(({ shadow }) => shadow.word === 'hard'),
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

export function emitSettings(
  { root, settings, sky, fog, occlusion, glow }: CheckedScene,
  { slots, plan }: Context,
): string {
  const live = (value: Value | undefined, otherwise = '0.0'): string => (value ? liveValue(value, slots) : otherwise)
  const fixed = (value: Value | undefined): string => (value ? constantValue(value, slots) : '0.0')
  const far = (): number => Math.min(settings.far.number, Math.sqrt(FOG_HIDES_ALL / fog.density.number))
  const farMoves = settings.far.moves || fog.density.moves
  const greatest = (field: 'slack' | 'steepness'): number =>
    plan.groups.reduce((most, { extent }) => Math.max(most, extent[field]), 1)
  const names = {
    far: slots.live(far, farMoves),
    fadeFrom: slots.live(() => far() * FADE_FROM[fog.density.given ? 'foggy' : 'clear'], farMoves),
    maxSteps: live(settings.maxSteps),
    hitThreshold: fixed(settings.hitThreshold),
    exposure: settings.exposure.given ? live(settings.exposure) : '1.0',
    slack: slots.constant(() => greatest('slack'), Boolean(root && canBeSlack(root))),
    slowestPace: slots.constant(() => 1 / greatest('steepness'), Boolean(root && canBeSteep(root))),
    skyTop: live(sky.top),
    skyHorizon: live(sky.horizon),
    skyBottom: live(sky.bottom.given ? sky.bottom : sky.horizon),
    ambient: live(sky.ambient),
    fogDensity: live(fog.density),
    occlusionStart: fixed(occlusion?.start),
    occlusionSpacing: fixed(occlusion?.spacing),
    occlusionDecay: fixed(occlusion?.decay),
    occlusionStrength: fixed(occlusion?.strength),
    occlusionDarkest: fixed(occlusion?.darkest),
    occlusionDirect: fixed(occlusion?.direct),
    glowColor: live(glow?.color, 'vec3(0.0)'),
    glowRadius: live(glow?.radius),
  }
  return Object.entries(names)
    .map(([name, value]) => `#define rm${capitalized(name)} ${value}\n`)
    .join('')
}
