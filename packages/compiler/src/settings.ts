// A scene's sky, fog and settings, as a GLSL name for each value.
import { capitalized, type CheckedScene, type Value } from '@raymarch-kit/scene'
import { constantValue, type Context, liveValue } from './field/context.ts'
import { canBeSlack, canBeSteep } from './traits.ts'

/** Beyond sqrt(this / density), fog leaves less than a third of a level. */
const FOG_HIDES_ALL = 7
/** The share of the far distance at which surfaces start to fade into the sky, with fog and without. */
const FADE_FROM = { foggy: 0.85, clear: 0.15 }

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
