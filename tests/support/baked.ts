// Scenes of nodes whose fields are baked, which have to be waited for.
import type { RaymarchMaterial, Scene, SceneNode } from 'raymarch-kit/three'
import { TorusKnotGeometry, type WebGLRenderer } from 'three'
import { onFloor } from './random-scene.ts'
import { renderer as sharedRenderer } from './stage.ts'

/** Waits until a material has its code, its logos and its models. */
export async function loaded(material: RaymarchMaterial, renderer: WebGLRenderer = sharedRenderer): Promise<void> {
  const isThere = (): boolean => (material.drive(renderer, undefined, true), !material.isLoading)
  while (!isThere()) await new Promise((resolve) => setTimeout(resolve, 5))
}

export const BAKED = {
  extrude: { type: 'extrude', path: 'M0 0H10L3 4L10 9H0ZM1 3V6H2V3Z', height: 1.2 },
  lathe: { type: 'lathe', path: 'M0 .6H.3C.7 .2 .1 -.2 .4 -.6H.34C0 -.2 .6 .2 .26 .54H0Z' },
  model: { type: 'model', geometry: new TorusKnotGeometry(1, 0.3), detail: 48, height: 1.3 },
} satisfies Record<string, SceneNode>

export const BAKED_SCENES: Record<string, () => Scene> = {
  'an extrusion, a lathe and a model': () =>
    onFloor([
      { ...BAKED.extrude, position: [-1.5, 0.7, 0], rotation: [0, 0.5, 0], color: 'teal' },
      { ...BAKED.lathe, position: [0, 0.6, 0.4], scale: [1.3, 1, 1], color: 'white' },
      { ...BAKED.model, position: [1.5, 0.8, 0], color: 'tomato' },
    ]),
}
