import { useFrame } from '@react-three/fiber'
import { createRef, useRef } from 'react'
import { Camera, RaymarchCanvas, Sky, Sphere } from 'raymarch-kit'
import { renderImage, sceneOf } from 'raymarch-kit/export'
import { RaymarchMaterial, ShadertoyMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { Vector2 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { decode, frames, mount, painted, shown } from '../support/page.tsx'
import { difference, draw, pixelAt } from '../support/stage.ts'

const image = async (source, options) => decode(await renderImage(source, options))
const worst = (a, b) => a.pixels.reduce((most, level, at) => Math.max(most, Math.abs(level - b.pixels[at])), 0)

/** A flat disc on a transparent sky, whose colour and place are the test's. */
const disc = (fields) => ({
  camera: { position: [0, 0, 6], target: [0, 0, 0], fov: 20 },
  sky: { transparent: true, ambient: [1, 1, 1] },
  lights: [],
  occlusion: false,
  shapes: [{ type: 'sphere', radius: 0.5, ...fields }],
})

/** The middle of what a picture covers, as shares of its sides. */
function centreOf({ width, height, pixels }) {
  const sum = [0, 0, 0]
  for (let at = 0; at < width * height; at++)
    [(at % width) + 0.5, Math.floor(at / width) + 0.5, 1].forEach(
      (part, axis) => (sum[axis] += part * pixels[4 * at + 3]),
    )
  return [sum[0] / sum[2] / width, sum[1] / sum[2] / height]
}

function watchContexts() {
  const spy = vi.spyOn(HTMLCanvasElement.prototype, 'getContext')
  onTestFinished(() => spy.mockRestore())
  return () => spy.mock.results.map(({ value }) => value).filter((each) => each instanceof WebGL2RenderingContext)
}

test('tiles add up to the picture that a canvas converges to, with no seam', async () => {
  const scene = {
    camera: { position: [0, 1, 5], target: [0, 0.4, 0], fov: 2, minAspect: 20, alignX: 0.5 },
    shapes: [
      { type: 'plane', checker: 'black' },
      { type: 'torus', radius: 1.1, position: [0.2, 0.4, 0], rotation: [0.3, 0, 0.05], color: 'tomato' },
    ],
  }
  const ref = createRef()
  mount(<RaymarchCanvas ref={ref} scene={scene} resolution={1} />, 'width:1203px;height:21px')
  const whole = await decode(await ref.current.toBlob())
  const tiled = await image(ref.current)
  expect([tiled.width, tiled.height]).toEqual([1203, 21])
  expect(new Set(new Uint32Array(tiled.pixels.buffer)).size).toBeGreaterThan(200)
  expect(worst(tiled, whole)).toBeLessThanOrEqual(3)
  expect(worst(await image(ref.current, { refine: false }), whole)).toBeGreaterThan(10)
})

test("a user's shader knows its place in 8192 pixels, in small draws, and its material is left alone", async () => {
  const material = painted('vec4(floor(mod(gl_FragCoord.xy, 251.0)) / 255.0, uResolution.x / 8192.0 * uTime, 1.0)', {
    uTime: { value: 7 },
    uResolution: { value: new Vector2(3, 4) },
  })
  const contexts = watchContexts()
  const wide = await image(material, { width: 8192, height: 2, time: 0.2 })
  const tall = await image(material, { width: 2, height: 1300 })
  for (let x = 0; x < 8192; x += 37) expect(pixelAt(wide, x, 1)).toEqual([x % 251, 1, 51, 255])
  for (let y = 0; y < 1300; y += 7) expect(pixelAt(tall, 0, y)).toEqual([0, y % 251, 0, 255])
  expect(material.uniforms).toEqual({ uTime: { value: 7 }, uResolution: { value: new Vector2(3, 4) } })
  expect(contexts().map((gl) => [Math.max(gl.canvas.width, gl.canvas.height) < 600, gl.isContextLost()])).toEqual([
    [true, true],
    [true, true],
  ])
})

test("the kit's other materials come out as they draw, across tiles", async () => {
  const toy = new ShadertoyMaterial(
    'uniform float blue; void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, blue, 1); }',
  )
  const size = { width: 700, height: 40 }
  vi.spyOn(console, 'warn').mockImplementationOnce(() => {})
  draw(toy, size)
  toy.uniforms.blue.value = 0.4
  for (const material of [toy, new Shadow2DMaterial({ source: 'A long, long, long line of text' })]) {
    expect(worst(await image(material, size), draw(material, size))).toBeLessThanOrEqual(1)
    material.dispose()
  }
})

test('a shader that builds on its earlier frames is run up to the time', async () => {
  const counter = new ShadertoyMaterial({
    bufferA: 'void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0) + 1.0; }',
    image: 'void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0) / 255.0; }',
  })
  expect(pixelAt(await image(counter, { width: 4, height: 4, time: 0.25 }), 1, 1)[0]).toBe(16)
})

test('a transparent sky stays so, and `time`, `pointer`, `scroll` and `element` stand in for a page', async () => {
  const { host } = mount(null, '--brand:#00ff00;background:#0000ff')
  const scene = disc({
    color: 'var(--brand)',
    position: ({ time, pointer, scroll }) => [time + pointer[0], scroll, 0],
  })
  const options = { width: 64, height: 64, element: host, time: 0.1, pointer: [0.2, 0], scroll: (time) => -2 * time }
  const picture = await image(scene, options)
  const unit = 1 / (12 * Math.tan(Math.PI / 18))
  expect(centreOf(picture)[0]).toBeCloseTo(0.5 + 0.3 * unit, 2)
  expect(centreOf(picture)[1]).toBeCloseTo(0.5 - 0.2 * unit, 2)
  expect(pixelAt(picture, 1, 1)).toEqual([0, 0, 0, 0])
  const [red, green, , alpha] = pixelAt(picture, 40, 26)
  expect([red < 60, green > 180, alpha]).toEqual([true, true, 255])
  expect(new Set(picture.pixels.filter((_, at) => at % 4 === 3)).size).toBeGreaterThan(10)

  const jpeg = await renderImage(new RaymarchMaterial(scene), { ...options, type: 'image/jpeg' })
  expect(jpeg.type).toBe('image/jpeg')
  expect(pixelAt(await decode(jpeg), 1, 60)[2]).toBeGreaterThan(250)
  expect(host.children).toHaveLength(0)
})

test('JSX is exported through its handle, from where the user dragged it, and its canvas goes on as before', async () => {
  function Rising() {
    const group = useRef(null)
    useFrame(({ clock }) => group.current.position.setY(clock.elapsedTime))
    return (
      <group ref={group}>
        <Sphere radius={0.4} position={[0.6, 0, 0]} />
      </group>
    )
  }
  const ref = createRef()
  const { host } = mount(
    <RaymarchCanvas ref={ref} time={0} resolution={1} exposure={0.5}>
      <Camera position={[0, 0, 6]} target={[0, 0, 0]} fov={25} controls />
      <Sky transparent />
      <Rising />
    </RaymarchCanvas>,
    'width:64px;height:64px',
  )
  await shown(host)
  await userEvent.dragAndDrop(host, host, { sourcePosition: { x: 5, y: 30 }, targetPosition: { x: 60, y: 30 } })
  const before = await decode(await ref.current.toBlob())
  expect(centreOf(before)[0]).toBeLessThan(0.4)
  expect(worst(await image(ref.current), before)).toBeLessThanOrEqual(2)
  expect(centreOf(await image(ref.current, { time: 0.5 }))[1]).toBeGreaterThan(0.65)
  await frames(2)
  expect(difference(await decode(await ref.current.toBlob()), before)).toBe(0)
  expect(await sceneOf(ref.current)).toMatchObject({ exposure: 0.5, camera: { fov: 25 } })
})

test('progress rises to 1, and a cancelled export stops, frees its context and holds up no other', async () => {
  const material = painted('vec4(1.0)')
  const contexts = watchContexts()
  const [running, waiting] = [new AbortController(), new AbortController()]
  const [seen, others] = [[], []]
  const onProgress = (done) => {
    seen.push(done)
    if (done > 0) running.abort()
  }
  const exports = [
    renderImage(material, { width: 8000, height: 2, signal: running.signal, onProgress }),
    renderImage(material, { signal: waiting.signal }),
    renderImage(material, { width: 1500, height: 2, onProgress: (done) => others.push(done) }),
  ]
  waiting.abort(new Error('Not wanted'))
  const [first, second, third] = await Promise.allSettled(exports)
  expect([first.reason.name, second.reason.message, third.value.type]).toEqual([
    'AbortError',
    'Not wanted',
    'image/png',
  ])
  expect(seen).toHaveLength(2)
  expect([others.length, others[0], others.at(-1)]).toEqual([5, 0, 1])
  expect(others).toEqual(others.toSorted((a, b) => a - b))
  expect(contexts().map((gl) => gl.isContextLost())).toEqual([true, true])
})

test('a lost context is an error, and not a blank image', async () => {
  const contexts = watchContexts()
  const onProgress = (done) => done > 0 && contexts()[0].getExtension('WEBGL_lose_context')?.loseContext()
  await expect(renderImage(painted('vec4(1.0)'), { width: 1500, height: 2, onProgress })).rejects.toThrow(
    'WebGL context',
  )
})

test.for([
  [disc(), { width: 8193 }, 'width: expected a whole number from 1 to 8192, got 8193'],
  [disc(), { height: 8000 }, 'width: expected a whole number from 1 to 8192, got 14222'],
  [disc(), { widht: 10 }, 'widht: unknown field'],
  [disc(), { type: 'image/gif' }, 'type: expected one of "image/png"'],
  [disc(), { background: 'blurple' }, 'background: expected a CSS colour'],
  [disc(), { pointer: () => 1 }, 'pointer: expected [x, y], got 1'],
  [disc({ radius: 'big' }), {}, 'shapes[0].radius'],
  [
    { shapes: [{ type: 'extrude', url: 'data:image/png;base64,AAAA' }] },
    {},
    'shapes[0]: the image data:image/png;base64,AAAA failed to load',
  ],
  [disc, {}, 'source: expected a scene (call a preset to get one)'],
  [null, {}, 'source: expected a scene'],
  [painted('nonsense'), {}, 'nonsense'],
])('a mistake is refused by name: %#', async ([source, options, message]) => {
  await expect(renderImage(source, options)).rejects.toThrow(message)
})
