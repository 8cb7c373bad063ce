import { ChangeWatch } from '@raymarch-kit/gpu'
import type {
  BufferAttribute,
  Camera,
  InstancedMesh,
  InterleavedBufferAttribute,
  Material,
  Mesh,
  Object3D,
  WebGLRenderer,
} from 'three'
import { VSMShadowMap } from 'three'
import type { Lamp } from './find-lights.ts'

/** An object that knows best when its own shadow changes. */
interface Reporting {
  readonly shadowRevision: number
}

/** What equals nothing that was seen before. */
const unknown = (): symbol => Symbol('unknown')

const versionOf = (attribute?: BufferAttribute | InterleavedBufferAttribute | null): number | undefined =>
  attribute ? ('data' in attribute ? attribute.data : attribute).version : undefined

function stateOfMaterial(material: Material): unknown[] {
  const { visible, side, shadowSide, alphaTest, alphaToCoverage, clippingPlanes, clipShadows } = material
  const { map, alphaMap, displacementMap, displacementScale, wireframe } = material as Material &
    Record<string, unknown>
  const isCut = alphaTest > 0 || alphaToCoverage || Boolean(displacementMap)
  // A texture's transform, or a video, changes with no word of it.
  return [
    visible,
    side,
    shadowSide,
    wireframe,
    displacementScale,
    clipShadows && clippingPlanes,
    isCut && (map ?? alphaMap ?? displacementMap) ? unknown() : 0,
  ]
}

/** All that an object's shadow depends on. */
function stateOf(object: Object3D): unknown {
  if ('shadowRevision' in object) return (object as Reporting).shadowRevision
  const hasOwnCode =
    object.customDepthMaterial ?? object.customDistanceMaterial ?? Object.hasOwn(object, 'onBeforeShadow')
  if (hasOwnCode || 'isSkinnedMesh' in object || 'isBatchedMesh' in object) return unknown()
  const { geometry, material, matrixWorld, morphTargetInfluences } = object as Mesh
  const { instanceMatrix, count, morphTexture } = object as Partial<InstancedMesh>
  const position = geometry.getAttribute('position') as BufferAttribute | undefined
  return [
    [
      geometry.id,
      position?.id,
      versionOf(position),
      geometry.index?.id,
      versionOf(geometry.index),
      geometry.drawRange,
      geometry.groups,
    ],
    [matrixWorld.elements, morphTargetInfluences, versionOf(instanceMatrix), count, morphTexture],
    [material].flat().map(stateOfMaterial),
  ]
}

/** Tells whether a host's shadow maps may hold something new. three draws them on every frame, changed or not. */
export class CasterWatch {
  readonly #watch = new ChangeWatch()

  changed(scene: Object3D, camera: Camera, { shadowMap }: WebGLRenderer, lamps: readonly Lamp[]): boolean {
    // Nothing tells when a map that is drawn on request has been.
    const states: unknown[] = [camera.layers.mask, shadowMap.autoUpdate || unknown()]
    for (const { light, hasMap } of lamps) {
      const { autoUpdate, blurSamples, map, camera: shadowCamera } = light.shadow
      if (hasMap) states.push(autoUpdate || unknown(), blurSamples, map?.texture.id, shadowCamera.layers.mask)
    }
    scene.traverseVisible((object) => {
      const casts = object.castShadow || (object.receiveShadow && shadowMap.type === VSMShadowMap)
      if (casts && 'geometry' in object) states.push(object.layers.mask, stateOf(object))
    })
    return this.#watch.changed(states)
  }
}
