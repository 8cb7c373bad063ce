// The quads that lay a traced picture among a host's meshes. Each has its number as its z.
import { BufferGeometry, EqualDepth, Float32BufferAttribute, type Material, type WebGLRenderer } from 'three'

/** The picture but for its edges; the near side of each smoothed edge; and the samples which that side covers. */
export const [PICTURE, EDGES, EDGE_SAMPLES] = [0, 1, 2]

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
]
const TRIANGLES = [0, 1, 2, 0, 2, 3]

export function createLayers(): BufferGeometry {
  const layers = [PICTURE, EDGES, EDGE_SAMPLES]
  const positions = layers.flatMap((layer) => CORNERS.flatMap((corner) => [...corner, layer]))
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setIndex(layers.flatMap((layer) => TRIANGLES.map((corner) => corner + layer * CORNERS.length)))
}

export function showLayers(geometry: BufferGeometry, first: number, last: number = first): void {
  geometry.setDrawRange(first * TRIANGLES.length, (last - first + 1) * TRIANGLES.length)
}

/** three still issues a draw for a count of 0, and WebGL then complains of any texture that is missing. */
export const showNoLayer = (geometry: BufferGeometry): void => geometry.setDrawRange(0, -1)

/** Whether an edge can take only some of a pixel's samples. With reversed depth, older releases of three can't test for equal depths. */
export function canCoverSamples(renderer: WebGLRenderer, { depthTest, depthWrite }: Material): boolean {
  const target = renderer.getRenderTarget()
  const { antialias, depth } = renderer.getContextAttributes()
  const hasSamples = target ? target.samples > 1 && target.depthBuffer : antialias && depth
  return Boolean(hasSamples) && depthTest && depthWrite && !renderer.capabilities.reversedDepthBuffer
}

/**
 * Draws edges as a mesh's are, on only the samples that they cover. An edge that hid its whole pixel would keep out a
 * transparent floor, which is drawn later, and leave a halo against the shadow on it.
 */
export function drawEdgesOnSamples(geometry: BufferGeometry, material: Material, draw: () => void): void {
  const { alphaToCoverage, colorWrite, depthFunc } = material
  showLayers(geometry, EDGE_SAMPLES)
  Object.assign(material, { alphaToCoverage: true, colorWrite: false })
  draw()
  showLayers(geometry, EDGES)
  Object.assign(material, { alphaToCoverage, colorWrite, depthFunc: EqualDepth })
  draw()
  material.depthFunc = depthFunc
}
