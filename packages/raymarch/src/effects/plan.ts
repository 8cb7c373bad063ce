// Which effects a scene has. Like the tracer's features, that follows which fields it gives, and never their values.
import type { Bindings, Program } from '@raymarch-kit/compiler'
import type { CheckedScene } from '@raymarch-kit/scene'
import { isComposed, isHazy } from './lazy-effects.ts'

export type Plan = Record<
  /** The material's own shader lays the shapes over the sky or the backdrop, and adds the lens's effects. */
  | 'COMPOSES'
  | 'BACKDROP'
  | 'BLOOM'
  | 'DEFOCUSES'
  | 'GRAIN'
  | 'VIGNETTE'
  /** The picture is kept as unclamped light, and tone mapped only after the lens. */
  | 'KEEPS_LIGHT'
  /** The tracer leaves the sky out, and the material's own shader adds it. */
  | 'ADDS_SKY'
  | 'FLAT_SKY'
  /** Glass shows a picture of what is behind it. */
  | 'BEHIND'
  /** That picture has a backdrop or a host's meshes. */
  | 'HAS_UNDER'
  /** It has the scene's other shapes. */
  | 'FROSTS_SHAPES'
  | 'FROSTS'
  | 'DISPERSES',
  boolean
>

export function planEffects(scene: CheckedScene, { features }: Program, { shapes, crowdLayout }: Bindings): Plan {
  const { settings, camera, sky } = scene
  // Among meshes the camera and the background are the host's.
  const COMPOSES = isComposed(scene) && !features.HOSTED
  const BACKDROP = COMPOSES && Boolean(settings.backdrop.input)
  const [BLOOM, DEFOCUSES] = [settings.bloom, camera.aperture].map(({ given }) => COMPOSES && given)
  const hazy = shapes.filter(isHazy)
  const FROSTS_SHAPES = hazy.length > 0 && (shapes.length > 1 || Boolean(crowdLayout))
  const HAS_UNDER = BACKDROP || Boolean(features.HOSTED)
  return {
    COMPOSES,
    BACKDROP,
    BLOOM,
    DEFOCUSES,
    GRAIN: COMPOSES && settings.grain.given,
    VIGNETTE: COMPOSES && settings.vignette.given,
    KEEPS_LIGHT: BLOOM || DEFOCUSES,
    ADDS_SKY: (BACKDROP || BLOOM || DEFOCUSES) && !features.TRANSPARENT,
    FLAT_SKY: sky.top === sky.horizon,
    BEHIND: Boolean(features.GLASS) && (HAS_UNDER || FROSTS_SHAPES),
    HAS_UNDER,
    FROSTS_SHAPES,
    FROSTS: hazy.some(({ surface }) => surface.roughness.given),
    DISPERSES: hazy.some(({ surface }) => surface.dispersion.given),
  }
}

/** The named parts of a plan, as constants of a shader. */
export const writePlan = (plan: Plan, ...names: (keyof Plan)[]): string =>
  names.map((name) => `const bool RM_${name} = ${plan[name]};\n`).join('')
