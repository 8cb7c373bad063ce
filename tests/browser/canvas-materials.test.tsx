// What protects a background, with the kit's materials that have passes of their own.
import { createRef } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { ShadertoyMaterial, Shadow2DMaterial } from 'raymarch-kit/three'
import { expect, test, vi } from 'vitest'
import { countCalls, decode, frames, mount, screenshot, shown, until } from '../support/page.tsx'
import { difference, pixelAt } from '../support/stage.ts'

const image = (color) => `void mainImage(out vec4 color, in vec2 at) {\n  color = ${color};\n}`
const buffered = () =>
  new ShadertoyMaterial(
    { image: image('texture(iChannel0, at / iResolution.xy)'), bufferA: image('vec4(at / iResolution.xy, 0.5, 1.0)') },
    { channels: ['bufferA'] },
  )
const MATERIALS = [
  ['a Shadertoy shader with a buffer', buffered],
  ['2D shadows', () => new Shadow2DMaterial({ source: 'Hi' })],
]

test.each(MATERIALS)('%s is idle when paused, and is the same after a lost context', async (_, create) => {
  const [ref, onError] = [createRef(), vi.fn()]
  const { host } = mount(<RaymarchCanvas ref={ref} material={create()} time={1} onError={onError} />)
  await shown(host)
  const draws = countCalls('drawElements')
  const before = await screenshot(host)
  expect(new Set(before.pixels).size).toBeGreaterThan(20)
  await frames(5)
  expect(draws()).toBe(0)

  for (const restores of [true, false]) {
    const extension = ref.current.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    if (restores)
      ref.current.canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext()))
    const drawn = draws()
    extension.loseContext()
    await until(() => expect(draws()).toBeGreaterThan(drawn))
    await shown(host)
    // The first frames after a loss may be smaller.
    await until(async () => expect(difference(await screenshot(host), before)).toBe(0))
  }
  expect(onError).not.toHaveBeenCalled()
})

test.each(MATERIALS)('%s looks the same on the shared context, beside a larger canvas', async (_, create) => {
  const pictures = []
  for (const width of [64, 8, 8, 150, 64]) {
    const ref = createRef()
    mount(
      <RaymarchCanvas ref={ref} material={create()} time={1} />,
      `float:left;width:${width}px;height:${width / 2}px`,
    )
    pictures.push(await decode(await ref.current.toBlob()))
  }
  expect(difference(pictures[4], pictures[0])).toBe(0)
})

test('the uniforms prop reaches a pasted shader, and redraws it while paused', async () => {
  const material = new ShadertoyMaterial(`uniform float level;\n${image('vec4(level)')}`)
  const { host, render } = mount(null)
  for (const level of [0.2, 0.4]) {
    render(<RaymarchCanvas material={material} paused uniforms={{ level }} />)
    await until(async () => expect(pixelAt(await screenshot(host), 5, 5)[0]).toBe(255 * level))
  }
})

test.each([
  ['does not compile', image('oops'), 'line 2'],
  ['has no entry point', 'float f;', 'mainImage'],
])('the error of a source that %s shows over the canvas until the source is put back', async (_, broken, message) => {
  const material = new ShadertoyMaterial(image('vec4(iTime)'))
  const { host } = mount(<RaymarchCanvas material={material} onError={() => {}} />)
  await shown(host)
  material.source = broken
  await until(() => expect(host.textContent).toContain(message))
  await frames(5)
  expect(host.textContent).toContain(message)
  material.source = image('vec4(iTime)')
  await until(() => expect(host.textContent).toBe(''))
})
