// A paused canvas asks for frames only while it has something to watch.
import { useFrame } from '@react-three/fiber'
import { RaymarchCanvas, Sky } from 'raymarch-kit'
import { lava } from 'raymarch-kit/presets'
import { RaymarchMaterial, ShadertoyMaterial } from 'raymarch-kit/three'
import { createRef, useImperativeHandle, useState } from 'react'
import { Color } from 'three'
import { expect, test, vi } from 'vitest'
import { addCss, asleep, countCalls, frames, mount, screenshot, shown, until } from '../support/page.tsx'
import { pixelAt } from '../support/stage.ts'

const sky = (color) => ({ shapes: [], sky: color })
const toy = (color) => `void mainImage(out vec4 color, vec2 at) { color = vec4(${color}, 1); }`
const setter = createRef()

function OwnSky() {
  const [color, setColor] = useState('red')
  useImperativeHandle(setter, () => setColor)
  return <Sky color={color} />
}

const expectBlue = (host) => until(async () => expect(pixelAt(await screenshot(host), 5, 5)).toEqual([0, 0, 255, 255]))

test.each([
  ['a new prop', () => ({ scene: sky('red') }), ({ render }) => render(<RaymarchCanvas paused scene={sky('blue')} />)],
  ['a CSS variable', () => ({ scene: sky('var(--sky)') }), () => addCss('div { --sky: blue !important }')],
  [
    'currentColor',
    () => ({ scene: sky('color-mix(in srgb, currentColor, currentColor)') }),
    () => addCss('body { color: blue }'),
  ],
  ["a child's own state", () => ({ children: <OwnSky /> }), () => setter.current('blue')],
  [
    "a material's scene",
    () => ({ material: new RaymarchMaterial(sky('red')) }),
    ({ material }) => (material.scene = sky('blue')),
  ],
  [
    "a material's source",
    () => ({ material: new ShadertoyMaterial(toy('1, 0, 0')) }),
    ({ material }) => (material.source = toy('0, 0, 1')),
  ],
])('it sleeps, wakes for %s, and sleeps again', async (_, create, change) => {
  const props = create()
  const { host, render } = mount(<RaymarchCanvas paused {...props} />, 'width:64px;height:32px;--sky:red')
  await shown(host)
  await asleep()
  change({ ...props, render })
  await expectBlue(host)
  await asleep()
})

test('a paused preset sleeps, and still follows the pointer', async () => {
  const { host } = mount(<RaymarchCanvas paused scene={lava()} />)
  await shown(host)
  await asleep()
  const draws = countCalls('drawElements')
  host.dispatchEvent(new PointerEvent('pointermove', { clientX: 1, clientY: 1, bubbles: true }))
  await until(() => expect(draws()).toBe(1))
  await asleep()
})

test('a sleeping canvas comes back from a lost context', async () => {
  const { host } = mount(<RaymarchCanvas paused scene={sky('blue')} />)
  await shown(host)
  await asleep()
  host.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()
  await until(() => expect(host.firstChild.dataset.state).toBe('loading'))
  await expectBlue(host)
})

test.each([
  ['a colour that is changed in place', (color) => color],
  ['a function that reads something else', (color) => () => color.toArray()],
])('it keeps watching %s', async (_, given) => {
  const color = new Color('red')
  const { host } = mount(<RaymarchCanvas paused scene={sky(given(color))} />)
  await shown(host)
  await frames(30)
  color.set('blue')
  await expectBlue(host)
})

test('it keeps calling useFrame', async () => {
  const step = vi.fn()
  const Stepper = () => useFrame(step)
  mount(
    <RaymarchCanvas paused>
      <Stepper />
    </RaymarchCanvas>,
  )
  await until(() => expect(step.mock.calls.length).toBeGreaterThan(60))
})
