// Whole jobs in the Studio, done with the real mouse and keyboard.
import * as presets from 'raymarch-kit/presets'
import { declarations, numbersAt, parseScene } from 'raymarch-kit/scene'
import { BoxGeometry } from 'three'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { GltfWriter } from '../../../tests/support/gltf.ts'
import {
  addCss,
  asleep,
  fakeParallelCompile,
  frames,
  mount,
  screenshot,
  shown,
  until,
} from '../../../tests/support/page.tsx'
import { App } from './App.tsx'
import { addShape, NEEDS_FILE, wrapIn } from './editing/adding.ts'
import { walk } from './editing/address.ts'
import { fieldLabel } from './editing/labels.ts'
import { useToggled } from './inspector/Section.tsx'
import { openScene, select, useDocument } from './store/document.ts'
import { usePlayback } from './store/playback.ts'
import { useView } from './store/view.ts'
import { useNotices } from './ui/Notices.tsx'

const [WIDTH, HEIGHT] = [240, 200]
/** One unit is 50 pixels, and the origin lies right of the middle, where `alignX` puts it. */
const ORIGIN = [WIDTH / 2 + 20, HEIGHT / 2]
const CAMERA = { position: [0, 0, 2], target: [0, 0, 0], fov: 90, orthographic: true, minAspect: 1, alignX: 1 }
const at = (x, y) => ({ x: ORIGIN[0] + 50 * x, y: ORIGIN[1] - 50 * y })

const scene = () => useDocument.getState().scene
const selection = () => useDocument.getState().selection
const steps = () => useDocument.temporal.getState().pastStates.length
const button = (name) => page.getByRole('button', { name, exact: true })
const field = (name) => page.getByLabelText(name, { exact: true })
const row = (name) => page.getByRole('row', { name, exact: true })
const outline = (nodes = scene().shapes) =>
  nodes.map(({ name, type, children }) => (name ?? type) + (children ? `(${outline(children)})` : '')).join(' ')

const windowSize = [innerWidth, innerHeight]
// Under test, React Aria's virtualizer reads this switch from Node's `process`.
vi.stubGlobal('process', { env: { VIRT_ON: '1' } })
beforeAll(() => page.viewport(1100, 700))
afterAll(() => page.viewport(...windowSize))

/** With no picture there is nothing to compile. */
function openStudio(fields, { draws = false } = {}) {
  const stage = draws ? `inset: 80px auto auto 40px; width: ${WIDTH}px; height: ${HEIGHT}px` : 'display: none'
  addCss(`.viewport .stage { ${stage} }`)
  usePlayback.setState(usePlayback.getInitialState())
  useView.setState(useView.getInitialState())
  useNotices.setState({ notices: [] })
  openScene(parseScene(fields))
  const errors = vi.spyOn(console, 'error')
  onTestFinished(() => {
    const logged = errors.mock.calls.slice()
    errors.mockRestore()
    expect(logged).toEqual([])
  })
  return mount(<App />, '').host
}

async function choose(menu, entry) {
  await button(menu).click()
  await page.getByRole('menuitem', { name: entry, exact: true }).click()
  await until(() => expect(document.querySelector('[role=menu]')).toBeNull())
}

async function type(name, text) {
  await field(name).fill(text)
  await userEvent.keyboard('{Enter}')
}

/** Presses Tab until the focus is where `isThere` says. */
async function tabTo(isThere, shift = false) {
  const passed = []
  while (passed.length < 30 && !isThere(document.activeElement)) {
    await userEvent.tab({ shift })
    passed.push(document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 12))
  }
  if (!isThere(document.activeElement)) throw new Error(`Tab never got there, through ${passed.join()}`)
}

test('a scene is built, arranged and undone with the keyboard alone', async () => {
  openStudio({ shapes: [] })
  await tabTo((element) => element.textContent === 'Add')
  for (const keys of ['{Enter}', '{ArrowDown}{Enter}']) {
    await userEvent.keyboard('{Enter}')
    await until(() => expect(document.activeElement.role).toBe('menuitem'))
    await userEvent.keyboard(keys)
    await until(() => expect(document.activeElement.textContent).toBe('Add'))
  }
  expect(outline()).toBe('sphere box')

  await tabTo((element) => element.closest('[role=row]') !== null, true)
  await userEvent.keyboard('{ArrowRight}')
  await userEvent.keyboard('{End}{Shift>}{ArrowUp}{/Shift}b')
  expect([outline(), scene().shapes[0].blend]).toEqual(['union(box sphere)', 0.3])
  await userEvent.keyboard('{F2}')
  await expect.element(field('Name')).toHaveFocus()
  await userEvent.keyboard('Pebble <b>{Enter}')
  await expect.element(row('Pebble <b>')).toHaveFocus()

  await userEvent.keyboard('{ArrowDown}{Control>}d{/Control}')
  expect(outline()).toBe('Pebble <b>(box box sphere)')
  await userEvent.keyboard('{Alt>}{ArrowDown}{ArrowDown}{/Alt}h')
  expect([outline(), scene().shapes[1].visible]).toEqual(['Pebble <b>(box sphere) box', false])
  await userEvent.keyboard('{Delete}{Home}{ArrowDown}{ArrowDown}')
  await tabTo((element) => element.id === 'Radius')
  await userEvent.keyboard('{ArrowUp}{ArrowUp}')
  expect(scene().shapes).toMatchObject([{ children: [{ type: 'box' }, { type: 'sphere', radius: 0.52 }] }])

  const made = scene()
  await userEvent.keyboard(`{Control>}${'z'.repeat(steps())}{/Control}`)
  expect(scene().shapes).toEqual([])
  await userEvent.keyboard(`{Control>}{Shift>}${'Z'.repeat(12)}{/Shift}{/Control}`)
  expect(scene()).toBe(made)
})

test('a shape is clicked, outlined and dragged in one step with no compile, and adding another never blanks the picture', async () => {
  const shapes = [
    { type: 'sphere', position: [-1, 0, 0], color: 'blue' },
    {
      type: 'union',
      position: [1, 1, 0],
      scale: 2,
      children: [{ type: 'sphere', radius: 0.25, position: [0, -0.5, 0], color: 'blue' }],
    },
  ]
  const compiling = fakeParallelCompile()
  const host = openStudio({ shapes, camera: CAMERA, sky: 'white', lights: [], occlusion: false }, { draws: true })
  const element = host.querySelector('.stage')
  const stage = page.elementLocator(element)
  const drag = (from, to) => userEvent.dragAndDrop(stage, stage, { sourcePosition: from, targetPosition: to, steps: 4 })
  /** What each of these points shows. */
  async function look(...points) {
    const { width, height, pixels } = await screenshot(element)
    return points.map(({ x, y }) => {
      const index = 4 * (Math.floor(height * (1 - y / HEIGHT)) * width + Math.floor((x * width) / WIDTH))
      const [red, , blue] = pixels.slice(index)
      return red > blue + 80 ? 'outline' : blue > red + 30 ? 'shape' : 'sky'
    })
  }
  const rim = (x) => at(x - 0.35, -0.35)
  const inside = (x) => at(x - 0.22, -0.22)
  await shown(host)

  await stage.click({ position: at(1, 0) })
  await until(() => expect(selection()).toEqual(['shapes.1.children.0']))
  await expect.element(field('Radius')).toHaveValue('0.25')
  await until(async () => expect(await look(rim(1), inside(1), inside(-1))).toEqual(['outline', 'shape', 'shape']))
  await asleep()

  // Along the arrow for x, which ignores the way up. The group's scale halves the move.

  const sources = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
  // A picture at rest links a small pass to refine itself, which holds no scene.
  const links = () => sources.mock.calls.filter(([, source]) => source.includes('rmMarch')).length
  await drag(at(1.3, 0), at(0.8, 0.2))
  expect(scene().shapes[1].children[0].position).toEqual([expect.closeTo(-0.25, 1), -0.5, 0])
  await until(async () => expect(await look(rim(0.5), inside(0.5), at(1.3, -0.3))).toEqual(['outline', 'shape', 'sky']))

  await userEvent.keyboard('s')
  await drag(at(0.5, 0.3), at(0.5, 0.73))
  expect(scene().shapes[1].children[0].position[1]).toBe(-0.3)
  const slider = field('Radius').element().closest('.field-row').querySelector('[style*="left: calc"]')
  await userEvent.dragAndDrop(slider, field('Radius'), { steps: 4 })
  expect(scene().shapes[1].children[0].radius).toBeGreaterThan(1)
  await asleep()
  expect([steps(), links()]).toEqual([3, 0])
  await userEvent.keyboard('{Control>}zzz{/Control}')
  expect(scene().shapes).toEqual(shapes)

  await userEvent.keyboard('r')
  await frames(2)
  await drag(at(1, 0), at(-0.2, -1.2))
  expect(scene().shapes[1].children[0]).toEqual({ ...shapes[1].children[0], scale: 0.5 })
  await userEvent.keyboard('{Control>}z{/Control}')

  await drag(at(-2, -1.5), at(-1.5, -1.5))
  expect([scene().camera, steps(), selection().length]).toEqual([CAMERA, 0, 1])
  await button('Use this view').click()
  expect(scene().camera.position[0]).toBeLessThan(-1)
  await userEvent.keyboard('{Control>}z{/Control}')
  await stage.click({ position: at(-2, -1.5) })
  await until(() => expect(selection()).toEqual([]))

  await asleep()
  compiling.isCompiling = true
  await choose('Add', 'Box')
  await frames(5)
  expect(links()).toBeGreaterThan(0)
  expect([await look(inside(-1), inside(0)), compiling.blockingCalls]).toEqual([['shape', 'sky'], 0])
  compiling.isCompiling = false
  await until(async () => expect(await look(inside(0))).not.toEqual(['sky']))
})

test('values are typed, given motions, scrubbed and looped', async () => {
  openStudio({
    shapes: [
      { type: 'sphere', position: [0.123456, 0, 0] },
      { type: 'union', children: [{ type: 'box' }] },
    ],
  })
  const ball = () => scene().shapes[0]
  await row('Sphere').click()
  await type('Radius', '7')
  await type('Position y', '2')
  await type('Rotation z', '90')
  await type('Colour', '0a7d3b')
  await button('Frosted').click()
  expect(ball()).toMatchObject({
    radius: 7,
    position: [0.123456, 2, 0],
    rotation: [0, 0, 1.5708],
    glass: 1,
    roughness: 0.35,
  })
  await userEvent.keyboard('{Control>}z{/Control}')
  await expect.element(field('Colour')).toHaveValue('#0a7d3b')
  await type('Metal', '3')
  expect(ball().metalness).toBe(1)

  await choose('Position options', 'Swing to and fro')
  await until(() => expect(usePlayback.getState().time).toBeGreaterThan(0))
  await button('Pause').click()
  await type('Position To y', '6')
  await type('Loop', '4')
  await expect.element(page.getByRole('slider', { name: 'Time' })).toHaveAttribute('max', '4')
  page.getByRole('slider', { name: 'Time' }).element().focus()
  await userEvent.keyboard('{Home}{PageUp}{PageUp}{PageUp}{PageUp}{PageUp}')
  expect([scene().loop, usePlayback.getState().time]).toEqual([4, 2])
  await choose('Position options', 'Stop moving')
  expect(ball().position).toEqual([0.1235, 6, 0])

  await choose('Radius options', 'Change with the scroll')
  await button('Add a key here').click()
  expect(ball().radius.keys.map(([place]) => place)).toEqual([0, 0.5, 1])
  expect(
    numbersAt(declarations.nodes.sphere.parameters.radius, ball().radius, { time: 0, pointer: [0, 0], scroll: 0 }),
  ).toEqual([7])

  await userEvent.dragAndDrop(row('Sphere'), row('Group'), { steps: 4 })
  await until(() => expect(outline()).toBe('union(box sphere)'))
  await page.getByRole('option', { name: 'Sun' }).click()
  await type('Brightness', '2')
  await page.getByRole('option', { name: 'Camera and lens' }).click()
  await type('Bloom', '0.5')
  expect(scene()).toMatchObject({ lights: [{ type: 'directional', intensity: 2 }], bloom: 0.5 })
})

test('every declared field has a row, and looking at a preset changes nothing in it', async () => {
  const host = openStudio({ shapes: [] })
  const labels = () =>
    [...host.querySelectorAll('.inspector :is(label, .heading)')].map(({ firstChild }) => firstChild?.textContent)
  async function expectRows(owner, parameters) {
    await frames(1)
    for (const closed of host.querySelectorAll('h3 [aria-expanded=false]')) closed.click()
    const expected = Object.keys(parameters).map((name) => fieldLabel(owner, name))
    await until(() => expect(labels()).toEqual(expect.arrayContaining(expected)))
  }
  const { sections, surface, nodes } = declarations
  await expectRows('fog', { ...sections.sky, ...sections.fog })
  select(['camera'])
  await expectRows('camera', sections.camera)
  addShape('sphere')
  await expectRows('surface', surface)
  for (const open of [...host.querySelectorAll('h3 [aria-expanded=true]')].slice(1)) open.click()
  onTestFinished(() => useToggled.setState({}, true))

  for (const [type, { role, parameters }] of Object.entries(nodes)) {
    if (NEEDS_FILE.includes(type)) continue
    if (role === 'shape') addShape(type)
    else wrapIn(type)
    await frames(1)
    const expected = Object.keys(parameters).filter((name) => parameters[name].kind !== 'other')
    await until(() => expect(labels()).toEqual(expect.arrayContaining(expected.map((name) => fieldLabel(type, name)))))
  }

  useToggled.setState({ Place: true, Surface: true })
  for (const preset of [presets.lava, presets.silk]) {
    openScene(parseScene(preset()))
    for (const address of ['camera', ...[...walk(scene())].slice(0, 2).map(([, each]) => each)]) {
      select([address])
      await frames(1)
    }
    expect([steps(), useNotices.getState().notices]).toEqual([0, []])
  }
})

test('dropped logos and models become shapes, and a bad file says why and adds nothing', async () => {
  const host = openStudio({ shapes: [] })
  const send = (type, ...files) => {
    const dataTransfer = new DataTransfer()
    for (const file of files) dataTransfer.items.add(file)
    host.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }))
  }
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
  const canvas = new OffscreenCanvas(4, 4)
  canvas.getContext('2d').fillRect(1, 1, 2, 2)
  const writer = new GltfWriter()
  const fields = {
    meshes: [{ primitives: [writer.primitive(new BoxGeometry())] }],
    nodes: [{ mesh: 0 }],
    scenes: [{ nodes: [0] }],
  }
  const gltf = new File([writer.text(fields, 'parts/my%20box.bin')], 'split.gltf')

  send('dragover', gltf)
  await expect.element(page.getByText(/Drop an SVG/)).toBeVisible()
  send(
    'drop',
    new File([svg], 'Logo.SVG'),
    new File([await canvas.convertToBlob()], 'mark.png', { type: 'image/png' }),
    new File([writer.glb(fields)], 'crate.glb'),
  )
  await until(() => expect(outline()).toBe('Logo mark crate'))
  send('drop', new File(['abc'], 'my box.bin'), gltf)
  await until(() => expect(outline()).toBe('Logo mark crate split'))
  const [logo, mark, crate, split] = scene().shapes
  expect([logo.svg, mark.url.slice(0, 15), crate.type]).toEqual([svg, 'data:image/png;', 'model'])
  expect(atob((await (await fetch(split.url)).json()).buffers[0].uri.split(',')[1])).toBe('abc')

  const before = scene()
  send('drop', gltf)
  send(
    'drop',
    new File(['no'], 'a.png', { type: 'image/png' }),
    new File(['no'], 'b.svg'),
    new File(['no'], 'c.glb'),
    new File(['no'], 'd.pdf'),
  )
  send('drop', new File([new ArrayBuffer(17 * 2 ** 20)], 'e.glb'))
  await until(() => expect(useNotices.getState().notices).toHaveLength(6))
  expect(
    useNotices
      .getState()
      .notices.map(({ text }) => text)
      .toSorted(),
  ).toEqual([
    "a.png wasn't added: it is no image that this browser can read.",
    "b.svg wasn't added: it has no <svg> element.",
    "c.glb wasn't added: it is no glTF file.",
    "d.pdf wasn't added: the Studio takes an SVG, an image, a .glb or .gltf model, or a .json scene.",
    "e.glb wasn't added: it is larger than 16 MB.",
    "split.gltf wasn't added: its geometry is in my box.bin. Add both files at once, or use a .glb.",
  ])
  expect(scene()).toBe(before)

  useNotices.setState({ notices: [] })
  await row('Logo').click()
  await userEvent.cut()
  await userEvent.paste()
  expect(scene().shapes).toEqual([mark, crate, split, logo])
})
