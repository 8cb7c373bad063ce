import { Color, Vector2 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { levels, tab, toy } from '../../../tests/support/shadertoy.ts'
import { draw, hasChanged, renderer } from '../../../tests/support/stage.ts'

const bytes = (parts) => tab(`vec3(${parts}) / 255., 0`)

function hosted(material, style = '') {
  const wake = vi.fn()
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = `position:fixed;left:10px;top:20px;width:100px;height:50px;${style}`
  onTestFinished(() => element.remove())
  // A plain draw waits for the link, which a host never does.
  draw(material)
  const disconnect = material.connect({ element, readColor() {}, wake, report: console.error })
  const frame = (options) => (material.drive(renderer), levels(material, { width: 100, height: 50, ...options }))
  return { element, disconnect, frame, wake }
}

const pointer = (target, type, x, y) =>
  target.dispatchEvent(new PointerEvent(type, { clientX: 10 + x + 0.5, clientY: 70 - y - 0.5, bubbles: true }))
const key = (target, type, keyCode) => target.dispatchEvent(new KeyboardEvent(type, { keyCode, bubbles: true }))

test('size, place and sample rate, with alpha ignored', () => {
  expect(levels(toy(bytes('iResolution')), { width: 31, height: 17 })).toEqual([31, 17, 1, 255])
  expect(levels(toy(bytes('2. * p, iSampleRate / 441.')), { x: 5, y: 2 })).toEqual([11, 5, 100, 255])
})

test('alpha is kept when asked for, premultiplied as a canvas expects', () => {
  expect(levels(toy(tab('1, .5, 0, .4'), { alpha: true }))).toEqual([102, 51, 0, 102])
})

test('a frame is counted once for each time', () => {
  const material = toy(bytes('iFrame, 100. * iTimeDelta, iFrameRate'))
  expect([5, 5, 5.25, 5.25, 5.75, 1].map((time) => levels(material, { time }).slice(0, 3))).toEqual([
    [0, 2, 60],
    [0, 2, 60],
    [1, 25, 4],
    [1, 25, 4],
    [2, 50, 2],
    [3, 50, 2],
  ])
  expect(levels(toy(bytes('iTime, iGlobalTime, uTime')), { time: 42 })).toEqual([42, 42, 42, 255])
})

test('the date has months from 0, and seconds since midnight', () => {
  vi.setSystemTime(new Date(2031, 11, 24, 1, 2, 3, 500))
  onTestFinished(() => vi.useRealTimers())
  expect(levels(toy(bytes('iDate.x - 2000., iDate.yz')))).toEqual([31, 11, 24, 255])
  expect(levels(toy(bytes('2. * (iDate.w - 3700.)')))[0]).toBe(47)
})

test("iMouse follows a drag, with the site's signs", () => {
  const material = toy(tab('(p.x < 1. ? iMouse.xyz : iMouse.www) / 255. + 128. / 255., 1'))
  const { element, frame, disconnect } = hosted(material)
  const mouse = () =>
    [...frame().slice(0, 3), levels(material, { x: 1, width: 100, height: 50 })[0]].map((level) => level - 128)
  expect(mouse()).toEqual([0, 0, 0, 0])
  pointer(element, 'pointermove', 5, 5)
  pointer(document.body, 'pointerdown', 5, 5)
  expect(mouse()).toEqual([0, 0, 0, 0])
  pointer(element, 'pointerdown', 30, 10)
  expect(mouse()).toEqual([30, 10, 30, 10])
  pointer(element, 'pointermove', 60, 40)
  expect(mouse()).toEqual([60, 40, 30, -10])
  pointer(document.body, 'pointerup', 60, 40)
  pointer(element, 'pointermove', 1, 1)
  expect(mouse()).toEqual([60, 40, -30, -10])

  element.style.pointerEvents = 'none'
  pointer(document.body, 'pointerdown', 7, 8)
  pointer(document.body, 'pointerup', 7, 8)
  expect([mouse(), mouse()]).toEqual([
    [7, 8, 7, 8],
    [7, 8, -7, -8],
  ])
  disconnect()
  pointer(document.body, 'pointerdown', 20, 20)
  expect(levels(material, { width: 100, height: 50 })[0] - 128).toBe(7)
})

test('the keyboard has rows for held, pressed and toggled, and ignores typing in a field', () => {
  const rows = [0, 1, 2].map((row) => `texelFetch(iChannel0, ivec2(65, ${row}), 0).x`)
  const { element, frame } = hosted(toy(tab(`${rows.join()}, 1`), { channels: ['keyboard'] }))
  expect(frame()).toEqual([0, 0, 0, 255])
  key(element.appendChild(document.createElement('input')), 'keydown', 65)
  expect(frame()).toEqual([0, 0, 0, 255])
  key(document.body, 'keydown', 65)
  expect(frame()).toEqual([255, 255, 255, 255])
  key(document.body, 'keydown', 65)
  expect(frame()).toEqual([255, 0, 255, 255])
  key(document.body, 'keyup', 65)
  expect(frame()).toEqual([0, 0, 255, 255])
})

test('a picture is said to change only when something that it reads does', () => {
  const statuses = (material) => {
    const { frame } = hosted(material)
    frame()
    frame()
    return [() => {}, () => (material.uniforms.uTime.value += 1), () => material.uniforms.uMouse.value.set(3, 4)].map(
      (change) => (change(), hasChanged(material)),
    )
  }
  expect(statuses(toy(tab('uv, 0, 1')))).toEqual([false, false, false])
  expect(statuses(toy(tab('iTime')))).toEqual([false, true, false])
  expect(statuses(toy(tab('uMouse, 0, 1')))).toEqual([false, false, true])
  expect(statuses(toy(tab('glow'), { uniforms: { glow: ({ time }) => time } })).slice(0, 2)).toEqual([false, true])
  expect(statuses(toy({ bufferA: tab('texture(iChannel0, uv) + .1'), image: tab('texture(iChannel0, uv)') }))[1]).toBe(
    true,
  )
})

test('extra uniforms reach every tab, declared or not, and change without a compile', () => {
  const uniforms = {
    gain: ({ time }) => time / 10,
    tint: 'red',
    shift: new Vector2(0, 0.2),
    list: [new Color(0, 0, 1)],
  }
  const material = toy(
    {
      common: 'uniform float gain;',
      bufferA: tab('gain * tint, 1'),
      image: tab('texture(iChannel0, uv).rg + shift, list[0].b, 1'),
    },
    { uniforms },
  )
  expect(levels(material, { time: 4 })).toEqual([102, 51, 255, 255])
  const links = vi.spyOn(renderer.getContext(), 'linkProgram')
  onTestFinished(() => links.mockRestore())
  material.options = { uniforms: { ...uniforms, gain: 0.6 } }
  expect(levels(material, { time: 4 })).toEqual([153, 51, 255, 255])
  expect(links).not.toHaveBeenCalled()
})

test("a uniform may have one of three's names", () => {
  const uniforms = { position: 0.2, modelMatrix: 0.4, NUM_DIR_LIGHTS: 0.6 }
  expect(levels(toy(tab(`${Object.keys(uniforms).join()}, 1`), { uniforms }))).toEqual([51, 102, 153, 255])
})

test('a value of the wrong shape is named once, and nothing throws', () => {
  const material = toy(`uniform vec3 tint;${tab('tint, 1')}`, { uniforms: { tint: 5 } })
  for (const time of [0, 1, 2]) draw(material, { time })
  expect(material.errors.map(String)).toEqual([
    "ValueError: uniforms.tint: expected a value for the shader's vec3, got 5",
  ])
  material.options = { uniforms: { tint: [0, 1, 0] } }
  expect(levels(material)).toEqual([0, 255, 0, 255])
})

test('a material with nothing to watch asks for a frame after an edit or a drag, and for no others', () => {
  const material = toy(tab('iMouse'))
  const { element, frame, wake } = hosted(material)
  const wakes = (action) => (wake.mockClear(), action(), wake.mock.calls.length > 0)
  frame()
  expect(material.isVolatile).toBe(false)
  const actions = [
    () => pointer(element, 'pointermove', 5, 5),
    () => pointer(element, 'pointerdown', 5, 5),
    // The frame that draws the click asks for the one that ends it.
    frame,
    frame,
    () => pointer(element, 'pointermove', 9, 9),
    () => (material.options = { uniforms: { gain: 1 } }),
    () => (material.source = tab('gain')),
  ]
  expect(actions.map(wakes)).toEqual([false, true, true, false, true, true, true])
  draw(material)
  expect(material.isVolatile).toBe(true)
})
