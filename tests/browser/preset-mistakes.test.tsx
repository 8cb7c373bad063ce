import { Canvas } from '@react-three/fiber'
import { createRef } from 'react'
import { Raymarch, RaymarchCanvas } from 'raymarch-kit'
import { clay, lava, orbit } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, test, vi } from 'vitest'
import { decode, mount, screenshot, shown, until } from '../support/page.tsx'
import { difference, draw } from '../support/stage.ts'

const withBall = (base) => ({ ...base, shapes: [...base.shapes, { type: 'sphere' }] })
const MISTAKES = [
  [() => clay({ theme: 'system' }), /^clay\.theme: .* got "system"$/],
  [() => orbit({ blnd: 1 }), /^orbit\.blnd: unknown field/],
  [() => orbit(null), /^orbit: expected an object, got null$/],
  [() => lava({ colors: ['red', undefined] }), /^lava\.colors\[1\]: expected a colour, got undefined$/],
  [() => lava({ colors: ['nope'] }), /^lava\.colors\[0\]: expected a colour, got "nope"$/],
  [() => lava({ colors: ['red', 'red', 'var(--brand)'] }), /^lava\.colors\[2\]: .*var\(--brand\)/],
  [() => lava({ blend: -1 }), /^lava\.blend: .* got -1$/],
  [() => withBall(lava({ sise: 1 })), /^lava\.sise: unknown field/],
  // Its fields are those of the good scene, so only the knobs tell them apart.
  [() => lava({ blnd: 1 }), /^lava\.blnd: unknown field/],
]
const expectReport = (onError, message) => until(() => expect(onError.mock.lastCall?.[0].message).toMatch(message))

test('on the canvas, a wrong knob reaches onError and the last picture stays', async () => {
  const [onError, ref] = [vi.fn(), createRef()]
  const Page = ({ create }) => <RaymarchCanvas ref={ref} scene={create()} time={0} onError={onError} />
  const { host, render } = mount(<Page create={lava} />)
  await shown(host)
  // This finishes refining the picture.
  await ref.current.toBlob()
  // The development error bar lies over the picture.
  host.appendChild(document.createElement('style')).textContent =
    '[data-state] :not(canvas, :has(canvas)) { visibility: hidden !important }'
  const before = await screenshot(host)
  for (const [create, message] of MISTAKES) {
    render(<Page create={create} />)
    await expectReport(onError, message)
  }
  expect(onError).toHaveBeenCalledTimes(MISTAKES.length)
  expect(difference(before, await screenshot(host))).toBe(0)
})

test('in <Raymarch>, a wrong knob reaches onError', async () => {
  const onError = vi.fn()
  const Page = ({ create }) => (
    <Canvas>
      <group position={[1, 0, 0]}>
        <Raymarch scene={create()} onError={onError} />
      </group>
    </Canvas>
  )
  const { render } = mount(null)
  for (const [create, message] of MISTAKES) {
    render(<Page create={create} />)
    await expectReport(onError, message)
  }
})

test('a plain material reports a wrong knob, and one that goes wrong later, and recovers', async () => {
  const size = { width: 32, height: 16 }
  const material = new RaymarchMaterial(lava({ size: ({ time }) => (time === 5 ? -1 : 1) }))
  material.onError = vi.fn()
  await until(() => (draw(material, size), expect(material.isLoading).toBe(false)))
  const before = draw(material, size)
  draw(material, { ...size, time: 5 })
  await expectReport(material.onError, /^lava\.size: expected a number above 0, got -1$/)
  draw(material, size)
  expect(material.error).toBeUndefined()
  for (const [create, message] of MISTAKES) {
    material.scene = create()
    expect(difference(before, draw(material, size))).toBe(0)
    await expectReport(material.onError, message)
  }
})

test('a brand colour that is defined later is drawn, and named if it goes missing again', async () => {
  const [onError, ref] = [vi.fn(), createRef()]
  const { host } = mount(
    <RaymarchCanvas ref={ref} scene={lava({ colors: 'var(--late)' })} time={0} onError={onError} />,
  )
  await expectReport(onError, /^lava\.colors: .*var\(--late\)/)
  host.style.setProperty('--late', 'teal')
  await shown(host)
  expect((await decode(await ref.current.toBlob())).width).toBe(64)
  onError.mockClear()
  host.style.removeProperty('--late')
  await expectReport(onError, /^lava\.colors: .*var\(--late\)/)
})
