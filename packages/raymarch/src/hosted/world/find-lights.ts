// Which of a host's lights and shadow maps reach the shapes.
import {
  type Camera,
  type DirectionalLight,
  type Light,
  type Object3D,
  type PointLight,
  type SpotLight,
  type WebGLRenderer,
  VSMShadowMap,
} from 'three'

export const MOST_LAMPS = 8
export const MOST_SHADOW_MAPS = 4

/** A light that shines from somewhere. A `sun` is three's `SunLight`, whose position is its direction. */
export type Lamp = { hasMap: boolean } & (
  | { kind: 'directional' | 'sun'; light: DirectionalLight }
  | { kind: 'point'; light: PointLight }
  | { kind: 'spot'; light: SpotLight }
)

export interface HostLights {
  readonly lamps: readonly Lamp[]
  readonly hemispheres: readonly Light[]
  readonly ambients: readonly Light[]
  /** Says what was left out, if anything was. */
  readonly excess?: string
}

const LAMP_KINDS = Object.entries({
  isDirectionalLight: 'directional',
  isSunLight: 'sun',
  isPointLight: 'point',
  isSpotLight: 'spot',
} as const)

/** Whether three has drawn a map for it that the shapes can read, or is about to. */
function hasShadowMap({ kind, light }: Omit<Lamp, 'hasMap'>, { shadowMap }: WebGLRenderer): boolean {
  if (!shadowMap.enabled || !light.castShadow || kind === 'sun') return false
  if (kind === 'point' && shadowMap.type === VSMShadowMap) return false
  return Boolean(light.shadow.map) || (shadowMap.autoUpdate && light.shadow.autoUpdate)
}

/** The lights that three would light a mesh with. Those that cast shadows come first, as they matter most. */
export function findLights(
  scene: Object3D,
  camera: Camera,
  renderer: WebGLRenderer,
  receivesShadows: boolean,
): HostLights {
  const lights: Light[] = []
  scene.traverseVisible((object) => {
    if ('isLight' in object && object.layers.test(camera.layers)) lights.push(object as Light)
  })
  const all = lights
    .flatMap((light) => LAMP_KINDS.flatMap(([flag, kind]) => (flag in light ? ({ kind, light } as Lamp) : [])))
    .map((lamp) => ({ ...lamp, hasMap: receivesShadows && hasShadowMap(lamp, renderer) }))
    .sort((a, b) => Number(b.hasMap) - Number(a.hasMap))
  const maps = all.filter(({ hasMap }) => hasMap).length
  const excess =
    all.length > MOST_LAMPS || maps > MOST_SHADOW_MAPS
      ? `the host has ${all.length} directional, point and spot lights, with ${maps} shadow maps. Shapes take only the first ${MOST_LAMPS}, and ${MOST_SHADOW_MAPS} maps`
      : undefined
  return {
    lamps: all
      .slice(0, MOST_LAMPS)
      .map((lamp, index) => ({ ...lamp, hasMap: lamp.hasMap && index < MOST_SHADOW_MAPS })),
    hemispheres: lights.filter((light) => 'isHemisphereLight' in light),
    ambients: lights.filter((light) => 'isAmbientLight' in light),
    excess,
  }
}
