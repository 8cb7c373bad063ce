// What a canvas shows and says when it is given something wrong.
import { RaymarchCanvas, Sky, Sphere } from 'raymarch-kit'
import { createRef } from 'react'
import { Vector2 } from 'three'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { decode, frames, mount, painted, shown, until } from '../support/page.tsx'
import { difference, pixelAt } from '../support/stage.ts'

const ball = (radius) => ({ shapes: [{ type: 'sphere', radius }] })
const alertIn = (host) => host.querySelector('[role=alert]')
const messagesOf = (onError) => onError.mock.calls.map(([{ message }]) => message)

test("a background's error bar lies over the page's text, and can be selected", async () => {
  const { host } = mount(
    <>
      <RaymarchCanvas background scene={ball(-1)} onError={() => {}} />
      <h1 style={{ position: 'relative', zIndex: 10, height: '100%', margin: 0 }}>Headline</h1>
    </>,
    'position:relative;width:300px;height:100px',
  )
  await until(() => expect(alertIn(host)).not.toBeNull())
  expect(document.elementFromPoint(150, 95)).toBe(alertIn(host))
  await userEvent.tripleClick(alertIn(host))
  expect(String(getSelection())).toContain('shapes[0].radius')
})

test('each wrong value at one path is told, and one that a function keeps giving is told once', async () => {
  const onError = vi.fn()
  const { host, render } = mount(null)
  for (const radius of [-1, -2, ({ time }) => -3 - time]) {
    const told = onError.mock.calls.length
    render(<RaymarchCanvas scene={ball(radius)} onError={onError} />)
    await until(() => expect(onError).toHaveBeenCalledTimes(told + 1))
    expect(alertIn(host).textContent).toBe(messagesOf(onError).at(-1))
  }
  await frames(5)
  expect(messagesOf(onError).map((message) => /got (-\d)/.exec(message)[1])).toEqual(['-1', '-2', '-3'])
})

test('the bar never names a mistake that is fixed, while another stands', async () => {
  const Broken = () => {
    throw new Error('Broken child')
  }
  const { host, render } = mount(null)
  for (const [children, props, named] of [
    [<Sphere key="ball" radius={-1} />, {}, 'radius'],
    [<Broken key="broken" />, {}, 'Broken child'],
    [<Sphere key="ball" radius={-1} />, {}, 'radius'],
    [<Sphere key="ball" />, { speed: NaN }, 'speed'],
    [<Sphere key="ball" color="nope" />, {}, 'nope'],
  ]) {
    render(
      <RaymarchCanvas onError={() => {}} {...props}>
        {children}
      </RaymarchCanvas>,
    )
    await until(() => expect(alertIn(host).textContent).toContain(named))
  }
})

test('without its last child, the canvas shows an empty scene', async () => {
  const ref = createRef()
  const saved = async () => decode(await ref.current.toBlob())
  const { render } = mount(<RaymarchCanvas ref={ref} scene={{ shapes: [] }} />)
  const empty = await saved()
  render(
    <RaymarchCanvas ref={ref}>
      <Sky color="red" />
    </RaymarchCanvas>,
  )
  expect(difference(await saved(), empty)).toBeGreaterThan(50)
  render(<RaymarchCanvas ref={ref} />)
  expect(difference(await saved(), empty)).toBe(0)
})

test('a scene that goes back to undefined shows the poster again', async () => {
  const { host, render } = mount(<RaymarchCanvas scene={ball(1)} />)
  await shown(host)
  render(<RaymarchCanvas scene={undefined} />)
  await until(() => expect(host.firstChild.dataset.state).toBe('loading'))
  render(<RaymarchCanvas scene={ball(1)} />)
  await shown(host)
})

test('a misspelt scene is named', async () => {
  const onError = vi.fn()
  const { host } = mount(<RaymarchCanvas sceen={ball(1)} onError={onError} />)
  await until(() =>
    expect(messagesOf(onError)).toEqual(['sceen: unknown prop; expected one of material, scene, children']),
  )
  expect(host.firstChild.dataset.state).toBe('failed')
})

test('a message is at most 1,000 characters, and keeps its start and its end', async () => {
  const onError = vi.fn()
  mount(<RaymarchCanvas scene={{ shapes: [], fog: { ['x'.repeat(1e5)]: 1 } }} onError={onError} />)
  mount(<RaymarchCanvas material={painted(`oops /* ${'x'.repeat(1e5)} */`)} onError={onError} />)
  await until(() => expect(onError).toHaveBeenCalledTimes(2))
  expect(messagesOf(onError).sort()).toEqual([
    expect.stringMatching(/^fog\.x.{900,972}expected one of density, shafts$/),
    expect.stringMatching(/^fragmentShader, line 3.{900,978}$/s),
  ])
})

test("macros that double in a user's own material are refused, and the picture stays", async () => {
  const onError = vi.fn()
  const macros = Array.from({ length: 24 }, (_, level) => `\n#define A${level + 1} (A${level}+A${level})`).join('')
  const { host, render } = mount(<RaymarchCanvas material={painted('vec4(1)')} />)
  await shown(host)
  render(<RaymarchCanvas material={painted('vec4(A24)', {}, `\n#define A0 1.0${macros}`)} onError={onError} />)
  await until(() => expect(messagesOf(onError)).toEqual([expect.stringMatching(/^fragmentShader: its macros expand/)]))
  expect(host.firstChild.dataset.state).toBe('ready')
})

test("a shorter list clears the tail of an array in a user's own material, and a wrong one is named", async () => {
  const [ref, onError] = [createRef(), vi.fn()]
  const material = painted('vec4(uList[0].x, uList[1].x, uList[2].x, 1)', {}, 'uniform vec2 uList[3];')
  const { render } = mount(null)
  const colorFor = async (uList) => {
    render(<RaymarchCanvas ref={ref} material={material} uniforms={{ uList }} onError={onError} />)
    return pixelAt(await decode(await ref.current.toBlob()), 5, 5)
  }
  expect(await colorFor([1, 0, 1, 0, 1, 0])).toEqual([255, 255, 255, 255])
  expect(await colorFor([new Vector2(0.2, 0)])).toEqual([51, 0, 0, 255])
  expect(await colorFor([1, 1, 1])).toEqual([51, 0, 0, 255])
  expect(messagesOf(onError)).toEqual([expect.stringContaining('uniforms.uList')])
})
