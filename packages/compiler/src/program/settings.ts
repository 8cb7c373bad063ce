// A scene's sky, fog and settings, as inputs under the tracer's names.
import type { CheckedScene, Value } from '@raymarch-kit/scene'
import type { Grid } from '../plan/grid.ts'
import type { Plan } from '../plan/plan.ts'
import { mayRaiseBoundError, mayRaiseLipschitz } from '../plan/traits.ts'
import { extentOf } from './groups.ts'
import type { Inputs } from './Inputs.ts'
import type { Input, Program } from './Program.ts'
import type { SceneScale } from './SceneScale.ts'

/** Beyond sqrt(this / density), fog lets less than a third of an 8-bit level through. */
const OPAQUE_FOG = 7
/** The share of the far distance at which surfaces start to fade into the sky, with fog and without. */
const FADE_FROM = { foggy: 0.85, clear: 0.15 }

export const fadeShareOf = ({ fog }: CheckedScene): number => FADE_FROM[fog.density.given ? 'foggy' : 'clear']

const ZERO: Input = { literal: 0 }

export function buildSettings(scene: CheckedScene, plan: Plan, scale: SceneScale, inputs: Inputs): Program['settings'] {
  const { root, settings, sky, fog, occlusion, glow } = scene
  const live = (value: Value): Input => inputs.liveValue(value)
  const bakeable = (value: Value | undefined): Input => (value ? inputs.bakeableValue(value) : ZERO)
  const length = (value: Value | undefined): Input =>
    value && !value.given ? inputs.live(() => value.lengthIn(scale.unit), false) : bakeable(value)
  // Occlusion is its strength times a sum of heights. A scene that gives both has fitted the one to the other.
  const strength = ({ strength, start, spacing }: NonNullable<typeof occlusion>): Input =>
    strength.given && (start.given || spacing.given)
      ? bakeable(strength)
      : inputs.live(() => strength.number / scale.unit, strength.moves)
  const far = (): number => Math.min(settings.far.lengthIn(scale.depth), Math.sqrt(OPAQUE_FOG / fog.density.number))
  const farMoves = settings.far.moves || fog.density.moves
  const greatest = (field: 'boundError' | 'lipschitz', grids: readonly Grid[]): number =>
    plan.groups.reduce((most, group) => Math.max(most, extentOf(group, grids)[field]), 1)
  return {
    unit: inputs.live(() => scale.unit, false),
    worldOrigin: scene.isShifted ? inputs.live(() => scene.origin, true) : { literal: [0, 0, 0] },
    far: inputs.live(far, farMoves),
    fadeFrom: inputs.live(() => far() * fadeShareOf(scene), farMoves),
    maxSteps: live(settings.maxSteps),
    hitThreshold: bakeable(settings.hitThreshold),
    exposure: settings.exposure.given ? live(settings.exposure) : { literal: 1 },
    slack: inputs.bakeable((grids) => greatest('boundError', grids), Boolean(root && mayRaiseBoundError(root))),
    slowestPace: inputs.bakeable((grids) => 1 / greatest('lipschitz', grids), Boolean(root && mayRaiseLipschitz(root))),
    skyTop: live(sky.top),
    skyHorizon: live(sky.horizon),
    skyBottom: live(sky.bottom.given ? sky.bottom : sky.horizon),
    ambient: live(sky.ambient),
    fogDensity: live(fog.density),
    occlusionStart: length(occlusion?.start),
    occlusionSpacing: length(occlusion?.spacing),
    occlusionDecay: bakeable(occlusion?.decay),
    occlusionStrength: occlusion ? strength(occlusion) : ZERO,
    occlusionDarkest: bakeable(occlusion?.darkest),
    occlusionDirect: bakeable(occlusion?.direct),
    glowColor: glow ? live(glow.color) : { literal: [0, 0, 0] },
    glowRadius: glow ? inputs.live(() => glow.radius.lengthIn(scale.unit), glow.radius.moves) : ZERO,
  }
}
