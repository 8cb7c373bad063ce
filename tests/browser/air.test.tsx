// Clouds and light shafts, against Beer and Lambert's law and against sums worked out here.
import { createRef } from 'react'
import { Cloud, Fog, RaymarchCanvas, Sky, Sphere } from 'raymarch-kit'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { Color } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { drawScene } from '../support/compare.ts'
import { decode, mount } from '../support/page.tsx'
import { dice } from '../support/random.ts'
import { draw, pixelAt } from '../support/stage.ts'

const SIZE = { width: 128, height: 64 }
/** Four units across, so that a pixel is 1 / 32 of a unit. */
const HEAD_ON = { position: [0, 0, 5], target: [0, 0, 0], orthographic: true, fov: (360 / Math.PI) * Math.atan(0.2) }
const at = (picture, x, y) => pixelAt(picture, 64 + 32 * x, 32 + 32 * y)
const lightAt = (picture, x, y) => new Color().setScalar(at(picture, x, y)[1] / 255).convertSRGBToLinear().r

function drawing() {
  const material = new RaymarchMaterial()
  onTestFinished(() => material.dispose())
  return (scene) => {
    material.scene = { camera: HEAD_ON, toneMapping: 'none', occlusion: false, ...scene }
    const picture = draw(material, SIZE)
    expect(material.error).toBeUndefined()
    return picture
  }
}

/** Its density rises as a square across each face, which takes a third of the softness off its thickness. */
const opticalDepth = ({ density, softness }, thickness, faces = 2) => density * (thickness - (faces * softness) / 6)

test('a cloud dims the sky, and a solid inside it, by the way through it', () => {
  const [show, { between }] = [drawing(), dice(5)]
  for (let round = 0; round < 6; round++) {
    const medium = { density: between(0.2, 2), softness: between(0.05, 0.4) }
    const [thickness, sunk] = [between(0.8, 1.6), between(0.25, 0.5)]
    const picture = show({
      sky: '#fff',
      shapes: [
        { type: 'cloud', ...medium, billow: 0, color: '#000', children: [{ type: 'box', size: [3, 3, thickness] }] },
        {
          type: 'box',
          size: 0.5,
          position: [0.6, 0, thickness / 2 - sunk - 0.25],
          color: '#000',
          specular: 0,
          emission: 1,
        },
      ],
    })
    expect(lightAt(picture, -0.6, 0)).toBeCloseTo(Math.exp(-opticalDepth(medium, thickness)), 1.6)
    expect(lightAt(picture, 0.6, 0)).toBeCloseTo(Math.exp(-opticalDepth(medium, sunk, 1)), 1.6)
    expect(at(picture, 1.9, 0)).toEqual([255, 255, 255, 255])
  }
})

test('a cloud shades itself and the floor, and shows no bands', () => {
  const show = drawing()
  const under = (density) =>
    show({
      sky: { top: '#000', horizon: '#000', ambient: '#000' },
      lights: [{ type: 'directional', position: [-1, 0, 0.5], color: '#fff', intensity: 0.8 }],
      shapes: [
        { type: 'plane', rotation: [Math.PI / 2, 0, 0], position: [0, 0, -1], color: '#fff', specular: 0 },
        {
          type: 'cloud',
          density,
          softness: 0.3,
          billow: 0,
          position: [-1, 0, 0],
          children: [{ type: 'sphere', radius: 0.7 }],
        },
      ],
    })
  const [clear, dense] = [under(0), under(8)]
  expect(lightAt(clear, 1, 0)).toBeCloseTo((0.8 * 0.5) / Math.hypot(1, 0.5), 1.7)
  expect(lightAt(dense, 1, 0)).toBeLessThan(0.5 * lightAt(clear, 1, 0))
  expect(lightAt(dense, -1.4, 0)).toBeGreaterThan(1.8 * lightAt(dense, -0.55, 0))
  // From the middle toward the dark side it only ever gets darker, give or take the dither.
  const row = Array.from({ length: 20 }, (_, step) => at(dense, -1.2 + step / 32, 0)[1])
  expect(Math.max(...row.slice(1).map((level, step) => level - row[step]))).toBeLessThanOrEqual(1)
})

test('a lamp lights the dust as a fine sum does, but for what a solid shades', () => {
  const [show, { between }] = [drawing(), dice(2)]
  const phase = (cosine) => (1 - 0.3 ** 2) / (1 + 0.3 ** 2 - 0.6 * cosine) ** 1.5
  for (let round = 0; round < 3; round++) {
    const [shafts, half] = [between(0.5, 2), between(0.15, 0.3)]
    const picture = show({
      sky: '#000',
      far: 100,
      fog: { shafts },
      lights: [{ type: 'point', position: [0, 0.8, 0], falloff: 'none', color: '#fff', intensity: 1 }],
      shapes: [{ type: 'box', size: [2 * half, 0.02, 2 * half], position: [0, 0.4, 0] }],
    })
    for (const [x, y] of [
      [0, -0.2],
      [0.1, -0.7],
      [1.5, 0],
      [0.3, 0.8],
    ]) {
      let sum = 0
      for (let z = 5; z > -15; z -= 0.002) {
        const distance = Math.hypot(x, y - 0.8, z)
        const isShaded = y < 0.4 && (0.4 / (0.8 - y)) * Math.max(Math.abs(x), Math.abs(z)) < half
        if (!isShaded) sum += (0.002 * phase(z / distance)) / (1 + 0.5 * distance ** 2)
      }
      expect(lightAt(picture, x, y) / (1 - Math.exp(-0.16 * shafts * sum))).toBeCloseTo(1, 0.5)
    }
  }
})

test('in JSX over a transparent sky, the air leaves the page clear away from the shapes', async () => {
  const ref = createRef()
  mount(
    <RaymarchCanvas ref={ref} dpr={1} paused style={SIZE}>
      <Sky color="transparent" />
      <Fog shafts={1} />
      <Cloud position={[0, 0.6, 0]} billow={0.1}>
        <Sphere radius={0.4} />
      </Cloud>
    </RaymarchCanvas>,
  )
  const picture = await decode(await ref.current.toBlob())
  const alphas = picture.pixels.filter((_, index) => index % 4 === 3)
  expect(pixelAt(picture, 1, 1)).toEqual([0, 0, 0, 0])
  expect(Math.max(...alphas)).toBeGreaterThan(245)
  expect(alphas.filter((alpha) => alpha > 2 && alpha < 100).length).toBeGreaterThan(200)
})

test('a cloud that is blended or changed is refused by its path', () => {
  const cloud = { type: 'cloud', children: [{ type: 'sphere' }] }
  expect(() => drawScene({ shapes: [{ type: 'twist', children: [cloud] }] })).toThrow(
    /shapes\[0\]\.children\[0\].*inside it/,
  )
  const balls = Array.from({ length: 20 }, (_, x) => ({ type: 'sphere', position: [x, 0, 0] }))
  expect(() => drawScene({ shapes: [{ type: 'union', blend: 0.2, children: [...balls, cloud] }] })).toThrow(
    /children\[20\].*inside it/,
  )
})
