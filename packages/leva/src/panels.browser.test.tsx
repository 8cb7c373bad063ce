import { ShadertoyMaterial } from '@raymarch-kit/shadertoy'
import { choice, definePreset, FOG, NODES, other } from '@raymarch-kit/scene'
import { LevaPanel, levaStore, useControls, useCreateStore } from 'leva'
import { StrictMode } from 'react'
import { lava } from 'raymarch-kit/presets'
import { keys, parseScene, rate, spring, stringifyScene, sum, wave } from 'raymarch-kit/scene'
import { extrude } from 'raymarch-kit/three'
import { Color, ShaderMaterial, Texture, Vector2, Vector4 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { frames, mount, until } from '../../../tests/support/page.tsx'
import { ControlPanel, useMaterialControls, useSceneControls } from './index.ts'
import { MOST_NODES } from './scene-fields.ts'

const KNOBS = {
  blend: { ...NODES.union.parameters.blend, default: 0.3, label: 'smin k' },
  fog: { ...FOG.density, default: 0.004 },
}
const blob = definePreset('blob', KNOBS, ({ blend, fog }) => ({
  shapes: [
    { type: 'plane' },
    {
      type: 'union',
      name: 'blob',
      blend,
      children: [{ type: 'sphere' }, { type: 'sphere', radius: 0.35, position: ({ time }) => [time, 0, 0] }],
    },
  ],
  lights: [{ type: 'directional', color: [1.3, 1.2, 1] }],
  fog: { density: fog },
}))

/** Mounts a hook with its panel. `seen` holds the store and what the hook last returned. */
async function open(useHook, source, options?) {
  const seen = {}
  const report = (values) => Object.assign(seen, values)
  function App({ given }) {
    const store = useCreateStore()
    report({ store, result: useHook(given, { ...options, store }) })
    return <LevaPanel store={store} fill flat titleBar={false} />
  }
  const app = (given) => (
    <StrictMode>
      <App given={given} />
    </StrictMode>
  )
  const { render } = mount(app(source), 'width:320px')
  await until(() => expect(seen.store.getVisiblePaths()).not.toEqual([]))
  const set = (values) => seen.store.set(values, true)
  return {
    seen,
    set,
    paths: () => seen.store.getVisiblePaths(),
    change: (next) => render(app(next)),
    close: () => render(null),
  }
}

async function copied(format = 'code') {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue()
  onTestFinished(() => write.mockRestore())
  await page
    .getByRole('button', { name: new RegExp(`^cop(y as ${format}|ied)$`) })
    [format === 'code' ? 'first' : 'last']()
    .click()
  return write.mock.lastCall[0]
}

test("a preset's knobs are legible, change the scene, and are copied as a call", async () => {
  const { seen, set } = await open(useSceneControls, blob)
  await expect.element(page.getByLabelText('fog')).toHaveValue('0.0040')
  expect(await copied()).toBe('blob()')
  await page.getByLabelText('fog').fill('0.00712345')
  await userEvent.keyboard('{Enter}')
  set({ blend: 0.3 + 12 * 0.01 + 1e-16 })
  await until(() => expect(seen.result.shapes[1].blend).toBe(0.42))
  expect(seen.result.fog.density).toBe(0.00712345)
  expect(await copied()).toBe('blob({ blend: 0.42, fog: 0.00712345 })')
})

test('an initial value past the slider is kept, and one that is a function gets no control', async () => {
  const fog = () => 0.01
  const { seen, paths } = await open(useSceneControls, blob, { initial: { blend: 3, fog } })
  expect([seen.result.shapes[1].blend, seen.store.get('blend'), seen.result.fog.density]).toEqual([3, 3, fog])
  expect(paths()).not.toContain('fog')
})

test('a palette and a theme', async () => {
  const knobs = {
    colors: { ...other('Colours.'), default: ['hotpink', 'var(--brand)', '#123'] },
    theme: choice(['dark', 'light'], 'Theme.'),
  }
  const { set } = await open(
    useSceneControls,
    definePreset('tiles', knobs, () => ({ shapes: [] })),
  )
  set({ 'colors.2': '#00ff00', theme: 'light' })
  expect(await copied()).toBe("tiles({ colors: ['hotpink', 'var(--brand)', '#00ff00'], theme: 'light' })")
})

test('a scene is returned as it is, and a tweak changes only its own value in a copy', async () => {
  const scene = blob()
  const { seen, set, paths } = await open(useSceneControls, scene)
  expect(seen.result).toBe(scene)
  expect(paths()).not.toContain('shapes.blob 2.sphere 2.position')
  set({ 'shapes.blob 2.sphere 2.radius': 0.5, 'lights.directional 1.shadow': false })
  await until(() => expect(seen.result.lights[0].shadow).toBe(false))
  expect(seen.result.shapes[1].children[1]).toEqual({ ...scene.shapes[1].children[1], radius: 0.5 })
  expect(seen.result.shapes[0]).toBe(scene.shapes[0])
  expect(seen.result.lights[0].color).toBe(scene.lights[0].color)
  expect(scene.shapes[1].children[1].radius).toBe(0.35)
})

test("an edit of the scene reaches the panel, and keeps the panel's other tweaks", async () => {
  const node = (amount) => ({ shapes: [false, { type: 'glsl', code: '', uniforms: { amount, tint: 'red' } }] })
  const { seen, set, change } = await open(useSceneControls, node(1))
  set({ 'shapes.glsl 2.tint': '#0000ff' })
  change(node(2))
  await until(() => expect(seen.result.shapes[1].uniforms).toEqual({ amount: 2, tint: '#0000ff' }))
  expect(seen.store.get('shapes.glsl 2.amount')).toBe(2)
})

test('a crowd, a cycle and wrong values pass through for the kit to judge', async () => {
  const loop = { type: 'union', children: [] }
  loop.children.push(loop)
  const crowd = Array.from({ length: 2000 }, () => ({ type: 'sphere' }))
  const scene = { view: 'nope', shapes: [loop, { type: 'blob' }, { type: 'sphere', radius: NaN }, ...crowd] }
  const { seen, paths } = await open(useSceneControls, scene)
  expect(seen.result).toBe(scene)
  expect(paths().length).toBeLessThan(MOST_NODES + 3)
})

test("a material's uniforms keep their types, and get their values back", async () => {
  const tint = new Color('red')
  const values = {
    uTint: tint,
    uShift: new Vector2(),
    uPlane: new Vector4(),
    uCount: 3,
    uOn: true,
    uMap: new Texture(),
    uTime: 0,
  }
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]))
  const material = new ShaderMaterial({ uniforms, fragmentShader: 'uniform int uCount;' })
  const { seen, set, paths, close } = await open(useMaterialControls, material)
  expect(new Set(paths().map((path) => path.split('.')[0]))).toEqual(
    new Set(['uTint', 'uShift', 'uPlane', 'uCount', 'uOn', 'copy uniforms']),
  )
  expect(seen.store.getInput('uCount').settings.step).toBe(1)
  set({ uTint: '#0000ff', uShift: [1, 2], 'uPlane.3': 5, uOn: false })
  await until(() => expect(uniforms.uTint.value).toEqual(new Color(0, 0, 1)))
  expect([uniforms.uShift.value, uniforms.uPlane.value, uniforms.uOn.value]).toStrictEqual([
    new Vector2(1, 2),
    new Vector4(0, 0, 0, 5),
    false,
  ])
  close()
  expect(uniforms.uTint.value).toBe(tint)
  expect(tint.getHexString()).toBe('ff0000')
})

test("a ShadertoyMaterial's extra uniforms, but for its functions", async () => {
  const pulse = ({ time }) => time
  const material = new ShadertoyMaterial('', { alpha: true, uniforms: { glow: 1, pulse } })
  const { set, paths } = await open(useMaterialControls, material, { settings: { glow: { min: 0, max: 2 } } })
  expect(paths()).toEqual(['glow', 'copy uniforms'])
  set({ glow: 7 })
  await until(() => expect(material.options).toEqual({ alpha: true, uniforms: { glow: 2, pulse } }))
})

test("without a store, the controls go to Leva's own panel", async () => {
  const Fog = () => useSceneControls(blob).fog.density
  const { host } = mount(<Fog />)
  await expect.element(page.getByLabelText('smin k')).toHaveValue('0.30')
  levaStore.set({ fog: 0.02 }, true)
  await until(() => expect(host.textContent).toBe('0.02'))
})

test('an edit that needs another kind of input gets it', async () => {
  const box = (size, color) => ({ shapes: [{ type: 'box', size, color }] })
  const { seen, set, paths, change } = await open(useSceneControls, box(1, '#ff0000'))
  const before = paths()
  for (const next of [box([1, 2, 3], 'var(--brand)'), box(2, '#00ff00'), box([3, 2, 1], [3, 0, 0])]) {
    change(next)
    await until(() => expect(seen.result).toBe(next))
    await until(() => expect(paths()).toHaveLength(before.length))
  }
  set({ [paths().find((path) => path.includes('size'))]: [4, 5, 6] })
  await until(() => expect(seen.result.shapes[0].size).toEqual([4, 5, 6]))
})

test("a panel starts from its own values, and not from those that an earlier one left in Leva's store", async () => {
  let scene
  const report = (result) => void (scene = result)
  const Page = ({ blend }) => report(useSceneControls(blob, { initial: { blend }, store: levaStore }))
  const { render } = mount(<Page key="first" blend={0.1} />)
  await until(() => expect(levaStore.get('blend')).toBe(0.1))
  render(<Page key="second" blend={0.7} />)
  await until(() => expect([levaStore.get('blend'), scene.shapes[1].blend]).toEqual([0.7, 0.7]))
})

const twin = definePreset('twin', KNOBS, blob)

test.each([
  ['mounts in its place', [{ key: 'second', source: blob }]],
  ['mounts later', [undefined, { key: 'second', source: blob }]],
  ['comes from another preset', [{ key: 'first', source: twin }]],
])('a moved value is in no render of the next scene that %s', async (_, steps) => {
  const blends = []
  const Page = ({ source }) => void blends.push(useSceneControls(source, { store: levaStore }).shapes[1].blend)
  const app = (step) => <StrictMode>{step && <Page key={step.key} source={step.source} />}</StrictMode>
  const { render } = mount(app({ key: 'first', source: blob }))
  await until(() => expect(levaStore.get('blend')).toBe(0.3))
  levaStore.set({ blend: 0.9 }, true)
  await until(() => expect(blends.at(-1)).toBe(0.9))
  blends.length = 0
  for (const step of steps) render(app(step))
  await frames(3)
  expect([new Set(blends), levaStore.get('blend')]).toEqual([new Set([0.3]), 0.3])
  levaStore.set({ blend: 0.5 }, true)
  await until(() => expect(blends.at(-1)).toBe(0.5))
})

async function enter(label, text) {
  await page.getByLabelText(label, { exact: true }).fill(text)
  await userEvent.keyboard('{Enter}')
}

test('an arrow moves a number by one step, or by ten with Shift, and all its digits are in view', async () => {
  const { seen } = await open(useSceneControls, blob)
  await page.getByLabelText('smin k').click()
  await userEvent.keyboard('{ArrowUp}{ArrowUp}{Shift>}{ArrowDown}{/Shift}{Tab}{ArrowDown}')
  await until(() => expect([seen.result.shapes[1].blend, seen.result.fog.density]).toEqual([0.22, 0.0039]))
  const fog = page.getByLabelText('fog').element()
  expect(fog.value).toBe('0.0039')
  expect(fog.scrollWidth).toBeLessThanOrEqual(fog.clientWidth)
})

test("a ControlPanel's own inputs step too, and show the value that is in use", async () => {
  let store
  const report = (created) => void (store = created)
  function App() {
    const own = useCreateStore()
    report(own)
    useControls({ gain: { value: 1, min: 0, max: 1 }, at: { value: [1, 2, 3], step: 0.5 } }, { store: own })
    return <ControlPanel store={own} fill flat titleBar={false} />
  }
  mount(<App />, 'width:320px')
  await enter('gain', '5')
  await expect.element(page.getByLabelText('gain')).toHaveValue('1.00')
  await enter('gain', '0.125')
  await expect.element(page.getByLabelText('gain')).toHaveValue('0.125')
  await userEvent.keyboard('{Tab}{ArrowDown}{Tab}{ArrowUp}')
  expect([store.get('gain'), store.get('at')]).toEqual([0.125, [0.5, 2.5, 3]])
})

test('a menu shows its focus, and a closed folder takes none until a key opens it', async () => {
  await open(useSceneControls, { shapes: [{ type: 'sphere' }, { type: 'torus' }] })
  await page.getByLabelText('fog').click()
  await userEvent.keyboard('{Tab}')
  expect(getComputedStyle(document.activeElement.nextElementSibling).outlineStyle).toBe('solid')
  await userEvent.keyboard('{Tab}{Tab}{Tab}')
  const folder = document.activeElement
  expect([folder.textContent, folder.ariaExpanded]).toEqual(['torus 2', 'false'])
  await userEvent.keyboard('{Enter}{Tab}')
  expect([folder.ariaExpanded, document.activeElement.id]).toEqual(['true', 'shapes.torus 2.radius'])
})

test('the copy button says whether it copied', async () => {
  await open(useSceneControls, blob)
  await copied()
  await expect.element(page.getByRole('button', { name: 'copied' })).toBeVisible()
  navigator.clipboard.writeText.mockRejectedValue(new Error('denied'))
  await page.getByRole('button').first().click()
  await expect.element(page.getByRole('button', { name: /may not use the clipboard/ })).toBeVisible()
})

test('a palette takes any CSS colour, says why it refuses other text, and can be shorter or longer', async () => {
  await open(useSceneControls, lava, { initial: { colors: ['red', 'blue'] } })
  await enter('1', ' 0a7d3b')
  await enter('2', 'oklch(0.7 0.15 200);')
  await enter('3', 'var(--brand)')
  expect(await copied()).toBe("lava({ colors: ['#0a7d3b', 'oklch(0.7 0.15 200)', 'var(--brand)'] })")
  await enter('1', 'grene')
  await expect.element(page.getByText(/^"grene" is not a colour/)).toBeVisible()
  await expect.element(page.getByLabelText('1', { exact: true })).toHaveValue('#0a7d3b')
  await page.getByRole('button', { name: 'Remove this colour' }).last().click()
  expect(await copied()).toBe("lava({ colors: ['#0a7d3b', 'oklch(0.7 0.15 200)'] })")
})

test("a Color uniform takes the page's variables and any colour space", async () => {
  const material = new ShaderMaterial({ uniforms: { uTint: { value: new Color('red') } } })
  await open(useMaterialControls, material)
  await enter('uTint', 'var(--unset, oklab(1 0 0))')
  await until(() => expect(material.uniforms.uTint.value).toEqual(new Color(1, 1, 1)))
})

test("a motion's own fields have controls, however deep it stands", async () => {
  const pulse = keys({
    keys: [
      [0, 0.2, 'steps(3)'],
      [1, spring({ to: 0.4 })],
      [3, 0.2],
    ],
    over: { scroll: '#story' },
  })
  const position = [({ time }) => time, sum({ of: [1, rate({ rate: 0.5 })] }), 2]
  const scene = { shapes: [{ type: 'sphere', radius: pulse, position, color: wave({ from: 'red', to: 'blue' }) }] }
  const { seen, set, paths } = await open(useSceneControls, scene)
  expect(seen.result).toBe(scene)
  const edits = {
    'radius keys.key 1.ease': 'ease-out',
    'radius keys.key 2.at': 9,
    'radius keys.key 2.value spring.stiffness': 300,
    'radius keys.repeat': true,
    'position.y sum.2 rate.rate': -2,
    'position.z': 5,
    'color wave.to': '#00ff00',
    'color wave.period': 7,
  }
  const placed = Object.fromEntries(Object.entries(edits).map(([path, value]) => [`shapes.sphere 1.${path}`, value]))
  expect(paths()).toEqual(expect.arrayContaining(Object.keys(placed)))
  set(placed)
  await until(() =>
    expect(seen.result.shapes[0]).toEqual({
      type: 'sphere',
      // A key stops halfway to its neighbour, so that the two can't pass each other.
      radius: {
        ...pulse,
        keys: [
          [0, 0.2, 'ease-out'],
          [2, spring({ to: 0.4, stiffness: 300 })],
          [3, 0.2],
        ],
        repeat: true,
      },
      position: [position[0], sum({ of: [1, rate({ rate: -2 })] }), 5],
      color: wave({ from: 'red', to: '#00ff00', period: 7 }),
    }),
  )
})

test('a knob that is a motion is edited and copied as one, and so is the loop', async () => {
  const { set } = await open(useSceneControls, lava, { initial: { blend: wave({ from: 0.2, to: 0.6 }) } })
  set({ 'blend wave.to': 0.8, loop: 'custom', 'loop value': 12 })
  expect(await copied()).toBe("lava({ blend: { motion: 'wave', from: 0.2, to: 0.8 }, loop: 12 })")
  expect(await copied('file')).toBe(stringifyScene(lava({ blend: wave({ from: 0.2, to: 0.8 }), loop: 12 })))
})

test("a material's uniform that is a motion is edited as one", async () => {
  const material = new ShadertoyMaterial('', { uniforms: { glow: wave({ from: 0, to: 1 }) } })
  const { set } = await open(useMaterialControls, material)
  set({ 'glow wave.to': 3, 'glow wave.period': 2 })
  await until(() => expect(material.options.uniforms).toEqual({ glow: wave({ from: 0, to: 3, period: 2 }) }))
})

test('the file is copied with its tweaks, or the button says which function is in the way', async () => {
  const { set, change } = await open(useSceneControls, { shapes: [{ type: 'sphere' }] })
  set({ 'shapes.sphere 1.radius': 0.7 })
  expect(parseScene(await copied('file'))).toEqual({ version: 1, shapes: [{ type: 'sphere', radius: 0.7 }] })
  change(blob())
  await copied('file')
  await expect
    .element(page.getByRole('button', { name: /^shapes\[1\]\.children\[1\]\.position: .* a function/ }))
    .toBeVisible()
})

test('copied code has the picture of a canvas, and a selector for an element', async () => {
  const source = Object.assign(document.createElement('canvas'), { width: 2, height: 2 })
  const card = Object.assign(document.createElement('div'), { id: 'card' })
  await open(useSceneControls, { shapes: [{ type: 'extrude', source, anchor: { current: card } }] })
  // oxlint-disable-next-line typescript/no-implied-eval -- the test is that the code runs
  expect(new Function(`return ${await copied()}`)()).toEqual({
    shapes: [{ type: 'extrude', source: { url: source.toDataURL() }, anchor: '#card' }],
  })
})

test("a tube's and a lathe's points have controls, and so do a logo's text, depth and bevel, but nothing private", async () => {
  const bob = wave({ from: 0, to: 1 })
  const points = Array.from({ length: 20 }, (_, index) => [index, 0, 0])
  const shapes = [
    { type: 'tube', points, radius: 0.1, color: 'red' },
    {
      type: 'tube',
      points: [
        [0, bob, 0],
        [1, 0, 0],
      ],
      radius: [0.1, 0.2],
    },
    {
      type: 'lathe',
      points: [
        [0, 0],
        [1, 0],
        [0, 1],
      ],
    },
    extrude({ text: 'red' }),
  ]
  const { seen, set, paths } = await open(useSceneControls, { shapes })
  expect(
    paths()
      .filter((path) => path.includes('extrude'))
      .map((path) => path.split('.').at(-1)),
  ).toEqual(['text', 'align', 'depth', 'round'])
  set({
    'shapes.tube 1.points.19': [5, 6, 7],
    'shapes.tube 1.radius': 0.3,
    'shapes.tube 1.color': '#00ff00',
    'shapes.tube 2.points.1.y wave.to': 2,
    'shapes.tube 2.radius.1': 0.4,
    'shapes.lathe 3.points.1': [2, 0.5],
    'shapes.extrude 4.text': 'Hello',
    'shapes.extrude 4.depth': 0.5,
    'shapes.extrude 4.round': 0.1,
  })
  await until(() =>
    expect(seen.result.shapes).toEqual([
      { type: 'tube', points: points.with(19, [5, 6, 7]), radius: 0.3, color: '#00ff00' },
      {
        type: 'tube',
        points: [
          [0, { ...bob, to: 2 }, 0],
          [1, 0, 0],
        ],
        radius: [0.1, 0.4],
      },
      {
        type: 'lathe',
        points: [
          [0, 0],
          [2, 0.5],
          [0, 1],
        ],
      },
      { type: 'extrude', text: 'Hello', depth: 0.5, round: 0.1 },
    ]),
  )
})

test('with `all`, what the scene leaves out gets a control, and is written only once it moves', async () => {
  const scene = { shapes: [{ type: 'sphere', specular: 0.3 }] }
  const { seen, set, paths } = await open(useSceneControls, scene, { all: true })
  const moved = { 'camera.fov': 20, 'lights.directional 1.intensity': 2, exposure: 3, 'shapes.sphere 1.scale': 2 }
  expect(paths()).toEqual(expect.arrayContaining([...Object.keys(moved), 'sky.top', 'shafts']))
  expect(seen.store.get('shapes.sphere 1.specular')).toBe(0.3)
  set(moved)
  await until(() =>
    expect(seen.result).toEqual({
      shapes: [{ type: 'sphere', specular: 0.3, scale: 2 }],
      lights: [{ type: 'directional', intensity: 2 }],
      camera: { fov: 20 },
      exposure: 3,
    }),
  )
})
