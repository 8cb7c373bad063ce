// A scene's sky, fog and settings, as inputs under the tracer's names.
import type { CheckedScene, Value } from '@raymarch-kit/scene'
import type { Grid } from '../plan/grid.ts'
import type { Plan } from '../plan/plan.ts'
import { mayRaiseBoundError, mayRaiseLipschitz } from '../plan/traits.ts'
import { extentOf } from './groups.ts'
import type { Inputs } from './Inputs.ts'
import type { Input, Program } from './Program.ts'

/** Beyond sqrt(this / density), fog lets less than a third of an 8-bit level through. */
const OPAQUE_FOG = 7
/** The share of the far distance at which surfaces start to fade into the sky, with fog and without. */
const FADE_FROM = { foggy: 0.85, clear: 0.15 }

const ZERO: Input = { literal: 0 }

export function buildSettings(scene: CheckedScene, plan: Plan, inputs: Inputs): Program['settings'] {
  const { root, settings, sky, fog, occlusion, glow } = scene
  const live = (value: Value): Input => inputs.liveValue(value)
  const bakeable = (value: Value | undefined): Input => (value ? inputs.bakeableValue(value) : ZERO)
  const far = (): number => Math.min(settings.far.number, Math.sqrt(OPAQUE_FOG / fog.density.number))
  const farMoves = settings.far.moves || fog.density.moves
  const greatest = (field: 'boundError' | 'lipschitz', grids: readonly Grid[]): number =>
    plan.groups.reduce((most, group) => Math.max(most, extentOf(group, grids)[field]), 1)
  return {
    far: inputs.live(far, farMoves),
    fadeFrom: inputs.live(() => far() * FADE_FROM[fog.density.given ? 'foggy' : 'clear'], farMoves),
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
    occlusionStart: bakeable(occlusion?.start),
    occlusionSpacing: bakeable(occlusion?.spacing),
    occlusionDecay: bakeable(occlusion?.decay),
    occlusionStrength: bakeable(occlusion?.strength),
    occlusionDarkest: bakeable(occlusion?.darkest),
    occlusionDirect: bakeable(occlusion?.direct),
    glowColor: glow ? live(glow.color) : { literal: [0, 0, 0] },
    glowRadius: glow ? live(glow.radius) : ZERO,
  }
}
