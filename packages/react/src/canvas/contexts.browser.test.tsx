import { RaymarchMaterial } from '@raymarch-kit/raymarch'
import { StrictMode } from 'react'
import { DataTexture } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { countCalls, frames, mount, painted, screenshot, shown, until } from '../../../../tests/support/page.tsx'
import { pixelAt } from '../../../../tests/support/stage.ts'
import { RaymarchCanvas } from '../index.ts'

/** Red is the index, and green is 255 in the top right quarter alone. */
const numbered = (index) =>
  painted(
    `vec4(${index}.0 / 51.0, step(0.5, min(gl_FragCoord.x / uResolution.x, gl_FragCoord.y / uResolution.y)), 0.0, 1.0)`,
  )

function spyOn(target, method) {
  const spy = vi.spyOn(target, method)
  onTestFinished(() => spy.mockRestore())
  return spy
}

function watchContexts() {
  const { mock } = spyOn(HTMLCanvasElement.prototype, 'getContext')
  const all = () => [...new Set(mock.results.map(({ value }) => value))]
  return () => all().filter((gl) => gl instanceof WebGL2RenderingContext && !gl.isContextLost())
}

function Tiles({ count, size, ...props }) {
  return Array.from({ length: count }, (_, index) => (
    <div key={index} style={{ float: 'left', ...size(index) }}>
      <RaymarchCanvas material={numbered(index)} {...props} />
    </div>
  ))
}

async function expectTiles(host, indices) {
  for (const index of indices) await shown(host.children[index])
  const [picture, outer] = [await screenshot(host), host.getBoundingClientRect()]
  for (const index of indices) {
    const { left, right, top, bottom } = host.children[index].getBoundingClientRect()
    const at = (x, y) => pixelAt(picture, x - outer.left, outer.bottom - y)
    expect([at(left, bottom), at(right - 1, top + 1)]).toEqual([
      [5 * index, 0, 0, 255],
      [5 * index, 255, 0, 255],
    ])
  }
}

test('a grid shows 24 canvases of mixed sizes at once, with four contexts', async () => {
  const contexts = watchContexts()
  const size = (index) => ({ width: 20 + 4 * (index % 5), height: 40 - index, marginBottom: index })
  const { host } = mount(<Tiles count={24} size={size} />, 'width:200px;height:200px')
  await expectTiles(host, [...Array(24).keys()])
  expect(contexts()).toHaveLength(4)
})

test('a list of 40, scrolled from top to bottom, shows each that is in view', async () => {
  const contexts = watchContexts()
  const { host } = mount(
    <Tiles count={40} size={() => ({ width: 40, height: 20 })} />,
    'width:40px;height:100px;overflow:hidden',
  )
  for (let first = 0; first < 40; first += 5) {
    host.scrollTop = 20 * first
    await expectTiles(
      host,
      [0, 1, 2, 3, 4].map((offset) => first + offset),
    )
  }
  expect(contexts()).toHaveLength(4)
})

test.each([
  ['the browser restores it', 1, true],
  ['the browser never does', 1, false],
  ['it is the shared one', 5, false],
])('a lost context comes back with its textures when %s', async (_, count, restores) => {
  const [contexts, onError] = [watchContexts(), vi.fn()]
  const texture = new DataTexture(new Uint8Array([10, 20, 30, 255]))
  texture.needsUpdate = true
  const material = painted(
    'texture2D(uMap, vec2(0.5)) + uMore',
    { uMap: { value: texture }, uMore: { value: 0 } },
    'uniform sampler2D uMap; uniform float uMore;',
  )
  const { host } = mount(
    <Tiles count={count} size={() => ({ width: 10, height: 32 })} material={material} paused onError={onError} />,
  )
  await until(() => expect(host.querySelectorAll('[data-state=ready]')).toHaveLength(count))

  for (const gl of contexts()) {
    const extension = gl.getExtension('WEBGL_lose_context')
    if (restores) gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext()))
    extension.loseContext()
  }
  material.uniforms.uMore.value = 0.2
  await until(async () => {
    const picture = await screenshot(host)
    for (let index = 0; index < count; index++) expect(pixelAt(picture, 10 * index + 5, 5)).toEqual([61, 71, 81, 255])
  })
  expect(host.querySelectorAll('canvas')).toHaveLength(count)
  expect(onError).not.toHaveBeenCalled()
})

test('with no WebGL2 the fallback is visible, and onError is told once', async () => {
  const attempts = spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null)
  const onError = vi.fn()
  const fallback = <div style={{ height: '100%', background: '#00f' }} />
  const { host } = mount(
    <RaymarchCanvas material={numbered(0)} fallback={fallback} onError={onError} />,
    'width:300px;height:200px',
  )
  await until(() => expect(host.firstChild.dataset.state).toBe('failed'))
  await frames(5)
  expect(pixelAt(await screenshot(host), 150, 190)).toEqual([0, 0, 255, 255])
  expect(onError.mock.calls).toEqual([[new Error('Nothing can be drawn: this browser gives no WebGL2 context.')]])
  expect(attempts).toHaveBeenCalledOnce()
})

test('mounting and unmounting 200 times leaves no context, listener, observer or frame request', async () => {
  const { render } = mount(null)
  const [contexts, draws, material] = [watchContexts(), countCalls('drawElements'), numbered(1)]
  const pairs = [window, document].map((target) => [
    spyOn(target, 'addEventListener'),
    spyOn(target, 'removeEventListener'),
  ])
  for (const { prototype } of [ResizeObserver, IntersectionObserver])
    pairs.push([spyOn(prototype, 'observe'), spyOn(prototype, 'disconnect')])
  const [created, deleted] = [countCalls('createProgram'), countCalls('deleteProgram')]

  for (let round = 0; round < 40; round++) {
    const before = draws()
    render(
      <StrictMode>
        <Tiles count={5} size={() => ({ width: 8, height: 8 })} material={material} background />
      </StrictMode>,
    )
    while (draws() < before + 5) await frames()
    render(null)
  }
  expect(contexts()).toEqual([])
  expect([created() >= 160, created() - deleted()]).toEqual([true, 0])
  for (const [added, removed] of pairs) expect(removed.mock.calls.length).toBe(added.mock.calls.length)
  expect(material._listeners).toBeUndefined()
  const requests = spyOn(window, 'requestAnimationFrame')
  await frames(3)
  expect(requests).toHaveBeenCalledTimes(3)
})

test('a kit material that outlives its canvases holds on to none of their renderers', async () => {
  const material = new RaymarchMaterial({ shapes: [{ type: 'sphere' }], sky: '#00f' })
  onTestFinished(() => material.dispose())
  const { host, render } = mount(null, 'width:32px;height:32px')
  for (let round = 0; round < 4; round++) {
    render(<RaymarchCanvas material={material} />)
    await shown(host)
    expect(pixelAt(await screenshot(host), 1, 30)).toEqual([0, 0, 255, 255])
    render(null)
  }
  expect(material._listeners.dispose).toHaveLength(0)
})
