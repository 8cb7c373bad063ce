// A picture is traced again only where it changes, and gets better while it rests.
import { Box, Camera, DirectionalLight, Fog, Plane, RaymarchCanvas, Subtract } from 'raymarch-kit'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { createRef } from 'react'
import { expect, onTestFinished, test } from 'vitest'
import { drawConverged, drawScene, strays } from '../support/compare.ts'
import { decode, mount } from '../support/page.tsx'
import { onFloor } from '../support/random-scene.ts'
import { SHORTCUT_SCENES } from '../support/shortcut-scenes.ts'
import { difference, draw, renderer } from '../support/stage.ts'

const FRAME = { width: 320, height: 180, time: 0 }

function materialOf(scene) {
  const material = new RaymarchMaterial(scene)
  onTestFinished(() => material.dispose())
  return material
}

/** The tiles that all passes of a second frame draw. */
function tilesDrawn(scene) {
  const material = materialOf(scene)
  draw(material, { width: 640, height: 360, time: 0 })
  renderer.info.autoReset = false
  renderer.info.reset()
  draw(material, { width: 640, height: 360, time: 0.1 })
  renderer.info.autoReset = true
  return renderer.info.render.points
}

test('a still camera pays for what moves, however much stands around it', () => {
  const hopper = { type: 'sphere', radius: 0.1, position: ({ time }) => [-1.5, 0.2 + time, 0] }
  const others = [0.8, 1.6, 2.4].map((x) => ({ type: 'torus', position: [x, 0.6, 0], rotation: [1, x, 0] }))
  const [alone, among] = [[hopper], [hopper, ...others]].map((shapes) => tilesDrawn(onFloor(shapes)))
  const circling = tilesDrawn({ ...onFloor([hopper]), camera: { position: ({ time }) => [1 + time, 2.6, 5] } })
  expect(alone).toBeGreaterThan(0)
  expect(alone).toBeLessThan(0.2 * circling)
  expect(among).toBeLessThan(1.5 * alone)
})

test.for(['painted lines and slots in glsl', 'a crowd of slots', 'a ball in a glass cube'])(
  'a picture at rest converges within 20 frames, and then stays: %s',
  (name) => {
    const scene = SHORTCUT_SCENES[name]()
    const material = materialOf(scene)
    const first = draw(material, FRAME)
    const refined = Array.from({ length: 20 }, () => draw(material, FRAME)).at(-1)
    const converged = drawConverged(scene, FRAME)
    expect(material.isRefining).toBe(false)
    expect(difference(refined, converged)).toBeLessThan(0.55 * difference(first, converged))
    expect(strays(converged, refined)).toBeLessThan(0.02)
    expect(difference(draw(material, FRAME), refined)).toBe(0)
  },
)

test('a refined picture leaves nothing behind when it moves again', () => {
  const scene = onFloor([
    { type: 'sphere', position: ({ time }) => [time, 0.5, 0] },
    { type: 'box', position: [-1.5, 0.5, 0] },
  ])
  const material = materialOf(scene)
  for (let frame = 0; frame < 20; frame++) draw(material, FRAME)
  const later = { ...FRAME, time: 0.1 }
  expect(difference(draw(material, later), drawScene(scene, later))).toBe(0)
})

test('toBlob gives the converged picture of a JSX scene', async () => {
  const scene = SHORTCUT_SCENES['slots in a wall']()
  const [floor, { children, color }] = scene.shapes
  const ref = createRef()
  mount(
    <RaymarchCanvas ref={ref} dpr={1} style={{ width: FRAME.width, height: FRAME.height }}>
      <Fog {...scene.fog} />
      <Camera {...scene.camera} />
      <DirectionalLight position={scene.lights[0].position} shadow={scene.lights[0].shadow} />
      <Plane color={floor.color} />
      <Subtract color={color}>
        {children.map(({ size, position }) => (
          <Box key={position} size={size} position={position} />
        ))}
      </Subtract>
    </RaymarchCanvas>,
  )
  const [saved, converged] = [await decode(await ref.current.toBlob()), drawConverged(scene, FRAME)]
  expect(difference(saved, converged)).toBeLessThan(0.55 * difference(drawScene(scene, FRAME), converged))
  expect(strays(converged, saved)).toBeLessThan(0.02)
})
