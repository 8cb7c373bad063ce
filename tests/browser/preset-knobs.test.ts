// What the presets' knobs promise at the ends of their sliders.
import { forest, primer, tunnel } from 'raymarch-kit/presets'
import { Picker, RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished, test } from 'vitest'
import { difference, draw, renderer } from '../support/stage.ts'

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

test("forest's camera stays clear of the pillars at any spacing", () => {
  for (let spacing = 0.2; spacing <= 6; spacing += 0.05) {
    for (let time = 0; time < 21; time += 0.25) {
      const [x, y, z] = (forest({ spacing }).camera!.position as (frame: object) => number[])({ time })
      // Pillars of radius 0.3 stand in the middle of each square, and reach 2.85 at most.
      const [dx, dz] = [x, z].map((place) => (Math.abs(place) % spacing) - spacing / 2)
      expect(Math.max(Math.hypot(dx, dz) - 0.3, y - 2.85), `spacing ${spacing}`).toBeGreaterThan(0.15)
    }
  }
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
