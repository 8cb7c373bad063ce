// Physical surfaces, environment maps and spot lights, against numbers from optics.
import { RaymarchMaterial } from 'raymarch-kit/three'
import { MathUtils } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { environmentOf, hdrOf } from '../support/environments.ts'
import { flat, near, painter } from '../support/optics.ts'

const GREY = [0.5, 0.5, 0.5]
/** From the middle of a ball of radius 1 to near its rim. */
const PLACES = [0, 0.5, 0.85]
const lightAbove = ({ y }) => (y > 0 ? [0.8, 0.8, 0.8] : [0, 0, 0])

/** A white ball whose values change with no new shader. */
function whiteBall(fields) {
  const live = Object.fromEntries(Object.keys(fields).map((name) => [name, () => fields[name]]))
  return { type: 'sphere', radius: 1, color: 'white', ...live } as const
}

test.for([
  ['a map', () => ({ sky: flat('#000'), environment: environmentOf(() => GREY) })],
  ['the sky', () => ({ sky: { ...flat(GREY), ambient: GREY } })],
])('in a white furnace of %s, a white ball neither gains light nor loses any', ([, furnace]) => {
  const [paint, scene, fields] = [painter(), furnace(), { roughness: 0, metalness: 0 }]
  const shapes = [whiteBall(fields)]
  for (fields.roughness of [0, 0.2, 0.4, 0.7, 1]) {
    for (fields.metalness of [0, 0.5, 1]) {
      const seen = paint({ ...scene, shapes })
      for (const x of PLACES) expect.soft(seen(x, 0), JSON.stringify({ ...fields, x })).toEqual(near(GREY, 0.01))
    }
  }
})

test("a map lights matte paint by Lambert's law, and the rougher a metal, the more it blurs the horizon", () => {
  const [paint, fields] = [painter(), { roughness: 1, metalness: 0 }]
  const scene = { sky: flat('#000'), environment: environmentOf(lightAbove), shapes: [whiteBall(fields)] }
  const matte = paint(scene)
  for (const y of [-0.8, -0.4, 0, 0.4, 0.8]) expect.soft(matte(0, y)[0]).toEqual(near([0.4 * (1 + y)], 0.04)[0])

  fields.metalness = 1
  // Here the mirrored ray is 18 degrees below the horizon.
  const leaks = [0, 0.3, 0.5, 0.8].map((roughness) => ((fields.roughness = roughness), paint(scene)(0, -0.16)[0]))
  expect(leaks[0]).toBeLessThan(0.005)
  leaks.slice(1).forEach((leak, before) => expect(leak).toBeGreaterThan(leaks[before] + 0.02))
})

test('an .hdr is loaded from its URL, is blurred by a low shininess, and says why if it fails', async () => {
  const urlOf = (blob) => {
    const url = URL.createObjectURL(blob)
    onTestFinished(() => URL.revokeObjectURL(url))
    return url
  }
  const material = new RaymarchMaterial()
  const [paint, fields] = [painter(material), { metalness: 1, shininess: 2000 }]
  const shapes = [whiteBall(fields)]
  const load = async (environment) => {
    paint({ shapes, environment })
    await vi.waitFor(() => expect(material.isLoading).toBe(false), { timeout: 30_000 })
    return paint({ shapes, environment })
  }
  const file = hdrOf(lightAbove)
  const url = urlOf(file)
  const sharp = await load(url)
  expect([sharp(0, 0.16)[0], sharp(0, -0.16)[0]]).toEqual(near([0.8, 0], 0.03))
  fields.shininess = 4
  expect((await load(url))(0, -0.16)[0]).toBeGreaterThan(0.15)

  material.onError = () => {}
  const damaged = {
    'sent a web page': new Blob(['<!doctype html><title>App</title>']),
    'not a Radiance .hdr': new Blob(['v/1\x01']),
    'over 8192 pixels': new Blob(['#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 50000 +X 100000\n']),
    'damaged or cut short': file.slice(0, 2000),
  }
  for (const [cause, blob] of Object.entries(damaged))
    await expect(load(urlOf(blob))).rejects.toThrow(new RegExp(`^environment: .*${cause}`))
})

test('a spot light is a point light within its cone, fades over its penumbra, and leaves the rest dark', () => {
  const paint = painter()
  const wall = { type: 'box', size: [9, 9, 0.2], position: [0, 0, -0.1], color: 'white', specular: 0 } as const
  const lamp = { position: [0, 0, 2], intensity: 0.8, shadow: false } as const
  const bulb = paint({ shapes: [wall], lights: [{ ...lamp, type: 'point' }] })
  const [angle, penumbra] = [0.5, 0.6]
  const spot = paint({ shapes: [wall], lights: [{ ...lamp, type: 'spot', angle, penumbra }] })
  expect(bulb(1.2, 0)[0]).toBeGreaterThan(0.1)
  for (const x of [0, 0.32, 0.6, 0.8, 1, 1.2]) {
    const [outer, inner] = [Math.cos(angle), Math.cos(angle * (1 - penumbra))]
    expect
      .soft(spot(x, 0)[0])
      .toEqual(near([bulb(x, 0)[0] * MathUtils.smoothstep(2 / Math.hypot(x, 2), outer, inner)])[0])
  }
})
