// What the presets' knobs promise at the ends of their sliders.
import { primer, tunnel, wake } from 'raymarch-kit/presets'
import { Picker, RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import { loaded } from '../support/baked.ts'
import { difference, draw, pixelAt, renderer } from '../support/stage.ts'

function materialOf(scene) {
  const material = new RaymarchMaterial(scene)
  onTestFinished(() => material.dispose())
  return material
}

test("primer's blend bridges a gap of less than half its k", async () => {
  const material = materialOf(primer())
  material.picker = new Picker()
  onTestFinished(() => material.picker!.dispose())
  const isBridged = async (gap, blend) => {
    // Level, through the middle of the gap: the ball ends at x = 1. A long lens keeps the hit threshold small.
    const camera = { position: [1 + gap / 2, 1, 5], target: [1 + gap / 2, 1, 0], fov: 2 }
    material.scene = { ...primer({ gap, blend }), camera }
    draw(material, { width: 32, height: 32 })
    return Boolean(await material.pick(renderer, [0, 0]))
  }
  expect(await isBridged(0.15, 0.26)).toBe(false)
  expect(await isBridged(0.15, 0.34)).toBe(true)
  expect(await isBridged(0.4, 0.7)).toBe(false)
  expect(await isBridged(0.4, 0.9)).toBe(true)
})

test("wake's pearl waits below the middle, and then goes to the pointer", async () => {
  const size = { width: 80, height: 45 }
  const material = materialOf(wake({ theme: 'dark', colors: ['blue', 'blue', 'red'] }))
  await loaded(material)
  const isPearl = (picture, x, y) => pixelAt(picture, x, y)[0] > 200
  const waiting = draw(material, size)
  expect([isPearl(waiting, 44, 14), isPearl(waiting, 66, 30)]).toEqual([true, false])
  material.uniforms.uMouse.value.set(66, 30)
  draw(material, { ...size, time: 1 })
  // By then its drift is back at 0.
  const following = draw(material, { ...size, time: Math.PI / 0.3 })
  expect([isPearl(following, 44, 14), isPearl(following, 66, 30)]).toEqual([false, true])
})

test('a shallow tunnel has a wider opening, and still shows its ribs', () => {
  const ribShare = (depth) => {
    const scene = tunnel({ depth, theme: 'dark' })
    const picture = draw(materialOf(scene), { width: 64, height: 40 })
    return difference(picture, draw(materialOf({ ...scene, shapes: [] }), { width: 64, height: 40 }))
  }
  const [shallow, usual] = [ribShare(10), ribShare(14.5)]
  expect(shallow).toBeLessThan(usual)
  expect(shallow).toBeGreaterThan(0.5 * usual)
})
