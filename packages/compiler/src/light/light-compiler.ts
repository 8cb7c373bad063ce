// Light beyond the basic model, as one module to fetch.
import type { CheckedScene } from '@raymarch-kit/scene'
import cone from './glsl/cone.glsl'
import type { Inputs } from '../program/Inputs.ts'
import type { LightingPart, Surrounding } from '../program/lights.ts'
import type { Surfaces } from '../program/Surfaces.ts'

export { LOOKS } from './light-looks.ts'

function buildOwnPart({ lights, settings, sky }: CheckedScene, surfaces: Surfaces, inputs: Inputs): LightingPart {
  const isPhysical = surfaces.uses('roughness')
  return {
    features: {
      HAS_LIGHT_LOOKS: true,
      PHYSICAL: isPhysical,
      ALL_PHYSICAL: surfaces.shapes.every(({ surface }) => surface.roughness.given),
      CLEARCOAT: isPhysical && surfaces.uses('clearcoat'),
      ANISOTROPY: isPhysical && surfaces.uses('anisotropy'),
      GIVES_IOR: surfaces.uses('ior'),
      GIVES_ENVIRONMENT: settings.environment.given,
      // The surroundings turn these on.
      ENVIRONMENT_MAP: false,
      HOST_LIGHTS: false,
    },
    // A map or a host sheds light of its own, in place of the sky's default.
    settings: { givenAmbient: sky.ambient.given ? inputs.liveValue(sky.ambient) : { literal: [0, 0, 0] } },
    lightSource: lights.some(({ type }) => type === 'spot') ? cone : '',
  }
}

export function buildLighting(
  scene: CheckedScene,
  surfaces: Surfaces,
  inputs: Inputs,
  surroundings: readonly Surrounding[],
): LightingPart {
  const parts = [buildOwnPart(scene, surfaces, inputs), ...surroundings.map((each) => each.build(scene, inputs))]
  return parts.reduce((all, { features, settings, lightSource = '' }) => ({
    features: { ...all.features, ...features },
    settings: { ...all.settings, ...settings },
    lightSource: `${all.lightSource}\n${lightSource}`,
  }))
}
