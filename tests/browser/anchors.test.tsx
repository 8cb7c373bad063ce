// An anchored box against the browser's own painting of its card.
import { Canvas } from '@react-three/fiber'
import { Box, Camera, Raymarch, RaymarchCanvas, Union } from 'raymarch-kit'
import { mountCanvas } from 'raymarch-kit/dom'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { createRef } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { addCss, asleep, countCalls, decode, frames, mount, screenshot, shown, until } from '../support/page.tsx'
import { draw, renderer } from '../support/stage.ts'

const STAGE = 'position:relative;width:160px;height:120px;background:black;overflow:hidden'
const CARD = '.card { position:absolute; left:20.4px; top:30px; width:70.5px; height:40px; border-radius:12px }'
const CAMERA = { position: [1, 2, 5], target: [0.5, 0.3, 0], orthographic: true }

/** Whether each pixel is bright. Rows run from the bottom. */
const maskOf = ({ pixels }) => pixels.filter((_, index) => index % 4 === 0).map((level) => level > 127)

/** Expects the two to differ only in pixels at the edge of `expected`. */
function expectSameShape(actual, expected) {
  const { width } = expected
  const [ours, theirs] = [maskOf(actual), maskOf(expected)]
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1])
  const isAtEdge = (index) => around.some((step) => theirs[index + step] !== theirs[index])
  expect(ours.length).toBe(theirs.length)
  expect(theirs.filter(Boolean).length).toBeGreaterThan(100)
  expect(ours.filter((isBright, index) => isBright !== theirs[index] && !isAtEdge(index)).length).toBe(0)
}

/** Two stages with the same cards: the browser paints the first's, and `mount` is given the second. */
function twinStages(html) {
  addCss(`${CARD} #painted .card { background: white }`)
  const stage = (id) => (
    <div
      id={id}
      className="stage"
      ref={(element) => element?.setAttribute('style', STAGE)}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  )
  const { host } = mount([<div key="1">{stage('painted')}</div>, <div key="2">{stage('traced')}</div>], '')
  const [painted, traced] = host.querySelectorAll('.stage')
  const expectCovered = async () => {
    const expected = await screenshot(painted)
    await until(async () => expectSameShape(await screenshot(traced), expected))
  }
  return { painted, traced, expectCovered, each: (selector, change) => host.querySelectorAll(selector).forEach(change) }
}

function mountBox(parent, anchor, more) {
  const shapes = [
    { type: 'union', position: [3, 1, 2], rotation: [1, 2, 3], scale: 0.4, children: [{ type: 'box', anchor }] },
  ]
  const canvas = mountCanvas(parent, {
    background: true,
    resolution: 1,
    view: 'silhouette',
    scene: { shapes, camera: CAMERA },
    ...more,
  })
  onTestFinished(canvas.dispose)
  return canvas
}

test('a box covers its card through restyling, transforms, scrolling and resizing, with no compile', async () => {
  const { traced, expectCovered, each } = twinStages(
    '<div class="list" style="position:relative;height:100%;overflow:auto;scrollbar-width:none"><div class="card"></div><div style="height:300px"></div></div>',
  )
  mountBox(traced, '#traced .card')
  await shown(traced)
  await expectCovered()
  const links = countCalls('linkProgram')
  for (const [card, list] of [
    ['border-radius:999px;left:70px', ''],
    ['border-radius:0;left:70px', ''],
    ['transform:rotate(25deg) scale(1.2);border-radius:0', ''],
    ['scale:1.6 0.8;rotate:-10deg;translate:20px 10px', ''],
    ['width:50px;height:50px;border-radius:50%;zoom:1.5', ''],
    ['transform:skewX(20deg)', 'transform:rotate(180deg) scale(0.9)'],
  ]) {
    each('.card', ({ style }) => (style.cssText = card))
    each('.list', ({ style }) => (style.transform = list.slice('transform:'.length)))
    await expectCovered()
  }
  await asleep()
  each('.list', (list) => (list.scrollTop = 25))
  await expectCovered()
  each('.stage', ({ style }) => (style.width = '131px'))
  await expectCovered()
  expect(links()).toBe(0)
})

test('a sleeping canvas follows a transition on every frame, and an animation that no event tells of', async () => {
  const { traced, expectCovered, each } = twinStages('<div class="card"></div>')
  const card = traced.firstChild
  const canvas = mountBox(traced, card)
  await shown(traced)
  await asleep()
  // A transition that lasts for ever is stepped by hand, so that load can't matter.
  addCss('.card { transition: translate 1000s linear } .moved { translate: 60px 40px }')
  each('.card', ({ classList }) => classList.add('moved'))
  each('.card', (each) => each.getAnimations().forEach((transition) => (transition.currentTime = 500_000)))
  await expectCovered()
  each('.card', (each) => each.getAnimations().forEach((transition) => transition.finish()))
  await asleep()
  each('.card', (each) => each.animate({ rotate: '40deg' }, { fill: 'forwards' }))
  await expectCovered()
  expect(canvas.element.dataset.state).toBe('ready')
})

test('a selector that matches nothing hides its node and says so, until an element comes', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const { traced, expectCovered, each } = twinStages('')
  const onError = vi.fn()
  const canvas = mountBox(traced, '#traced .card', { onError })
  const brightPixels = async () => maskOf(await decode(await canvas.toBlob())).filter(Boolean).length
  expect(await brightPixels()).toBe(0)
  await asleep()
  each('.stage', (stage) => stage.insertAdjacentHTML('beforeend', '<div class="card"></div>'))
  await expectCovered()
  each('.card', ({ style }) => (style.display = 'none'))
  expect(await brightPixels()).toBe(0)
  expect(warn.mock.calls).toEqual([['shapes[0].children[0].anchor: no element matches "#traced .card".']])

  canvas.update({ scene: { shapes: [{ type: 'box', anchor: '#1' }] } })
  await until(() =>
    expect(onError.mock.lastCall[0].message).toBe('shapes[0].anchor: expected a CSS selector, got "#1"'),
  )
})

test('in JSX, refs anchor a crowd, whatever the groups around it', async () => {
  const places = Array.from({ length: 16 }, (_, index) => ({
    left: 6 + 38 * (index % 4),
    top: 5 + 28 * (index >> 2),
    width: 30,
    height: 20,
    borderRadius: 5,
  }))
  const [handle, refs] = [createRef(), places.map(() => createRef())]
  addCss(`${CARD} .card { background: white }`)
  const { host } = mount(
    <>
      <RaymarchCanvas background resolution={1} view="silhouette" ref={handle}>
        <Camera {...CAMERA} />
        <Union>
          <group position={[1, 2, 3]}>
            {refs.map((ref, index) => (
              <Box key={index} anchor={ref} />
            ))}
          </group>
        </Union>
      </RaymarchCanvas>
      {places.map((style, index) => (
        <div key={index} ref={refs[index]} className="card" style={style} />
      ))}
    </>,
    STAGE,
  )
  await until(() => expect(handle.current).toBeTruthy())
  const traced = await decode(await handle.current.toBlob())
  addCss('[data-raymarch] { visibility: hidden }')
  expectSameShape(traced, await screenshot(host))
})

test("with plain three, a unit is the element's shorter side, inside a modifier and in perspective", async () => {
  const { painted, traced } = twinStages('<div class="card" style="border-radius:0"></div>')
  traced.append(renderer.domElement)
  onTestFinished(() => renderer.domElement.remove())
  renderer.domElement.style.cssText = 'display:block;width:160px;height:120px'
  // A card of 70.5 × 40 pixels, made of a flat box and moved by a quarter of a unit.
  const box = { type: 'box', anchor: traced.firstChild, size: [70.5 / 40, 1, 0.001], position: [0, 0.25, 0] }
  const shapes = [{ type: 'twist', rate: 0, position: [1, 0, 1], rotation: [0, 1, 0], scale: 2, children: [box] }]
  const material = new RaymarchMaterial({ shapes, view: 'silhouette', camera: { ...CAMERA, orthographic: false } })
  painted.firstChild.style.top = '20px'
  expectSameShape(draw(material, { width: 160, height: 120 }), await screenshot(painted))
  material.dispose()
})

test("under <Raymarch>, it goes by the host's camera", async () => {
  const { painted } = twinStages('<div class="card"></div>')
  const { host } = mount(
    <>
      <Canvas frameloop="demand" orthographic camera={{ zoom: 30, position: [1, 2, 5] }} dpr={1}>
        <Raymarch position={[0, 1, 0]}>
          <Box anchor="#hosted" emission={1} />
        </Raymarch>
      </Canvas>
      <div id="hosted" className="card" />
    </>,
    STAGE,
  )
  const expected = await screenshot(painted)
  await until(async () => expectSameShape(await screenshot(host), expected))
})

test('100 anchors force one layout', async () => {
  const { host } = mount(
    Array.from({ length: 100 }, (_, index) => <p key={index} id={`card${index}`} style={{ margin: 0, height: 1 }} />),
    STAGE,
  )
  host.append(renderer.domElement)
  const shapes = [...host.querySelectorAll('p')].map(({ id }) => ({ type: 'box', anchor: `#${id}` }))
  const material = new RaymarchMaterial({ shapes, view: 'silhouette', camera: CAMERA })
  draw(material, { width: 16, height: 12 })
  await cdp().send('Performance.enable')
  onTestFinished(() => cdp().send('Performance.disable'))
  const layouts = async () =>
    (await cdp().send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value
  await frames(2)
  const [before, { revision }] = [await layouts(), material]
  host.style.width = '100px'
  material.drive(renderer)
  expect([(await layouts()) - before, material.revision - revision]).toEqual([1, 1])
  material.dispose()
})
