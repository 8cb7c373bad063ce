// Runs in the browser, for studio-pictures.ts: the thumbnails of the Studio's starting points and swatches.
import { renderImage } from 'raymarch-kit/export'
import type { Scene } from 'raymarch-kit/scene'
import { PLAIN_COLOR, type Swatch, SWATCHES } from '../apps/studio/src/editing/swatches.ts'
import { STARTS } from '../apps/studio/src/start/starts.ts'

interface Thumbnail {
  scene: () => Scene
  width: number
  height: number
}

const TIME = 2

/** A ball that fills the picture, before stripes for glass to bend. */
function sample({ fields }: Swatch): Scene {
  const surface = fields(PLAIN_COLOR)
  const wall = { color: '#7a5cff', blendColor: '#ffe3c2', motif: 'stripes', motifScale: 0.9, specular: 0 } as const
  return {
    shapes: [
      { type: 'sphere', color: PLAIN_COLOR, ...surface },
      Boolean(surface.glass) && {
        type: 'box',
        size: [9, 9, 0.1],
        position: [0, 0, -1.2],
        rotation: [0, 0, 0.7],
        ...wall,
      },
    ],
    camera: { position: [0, 0, 5], target: [0, 0, 0], fov: 11.3 },
    lights: [{ type: 'directional', position: [-0.5, 0.7, 0.7], shadow: false }],
    sky: { top: '#8f8aa8', horizon: '#3a3748', ambient: 0.3 },
    environment: 'studio',
    occlusion: false,
  }
}

function aligned(scene: Scene): Scene {
  return { ...scene, camera: { ...scene.camera, alignX: 0 } }
}

const THUMBNAILS = new Map<string, Thumbnail>([
  ...Object.entries(SWATCHES).map(
    ([id, swatch]) => [`swatch-${id}`, { scene: () => sample(swatch), width: 96, height: 96 }] as const,
  ),
  ...STARTS.filter(({ id }) => id !== 'blank').map(
    ({ id, create }) => [id, { scene: () => aligned(create()), width: 352, height: 220 }] as const,
  ),
])

export const NAMES: string[] = [...THUMBNAILS.keys()]

/** The bytes of a WebP. */
export async function paint(name: string): Promise<number[]> {
  const { scene, width, height } = THUMBNAILS.get(name)!
  const image = await renderImage(scene(), {
    width,
    height,
    time: TIME,
    type: 'image/webp',
    quality: 0.82,
    background: '#fff',
  })
  return [...new Uint8Array(await image.arrayBuffer())]
}
