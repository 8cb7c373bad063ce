import * as presets from 'raymarch-kit/presets'
import { declarations, numbersAt, parseScene, stringifyScene, wave } from 'raymarch-kit/scene'
import { Matrix4 } from 'three'
import { beforeEach, expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { STARTS } from '../start/starts.ts'
import { endGesture, openScene, redo, select, undo, useDocument } from '../store/document.ts'
import { usePlayback } from '../store/playback.ts'
import { rowsOf } from '../tree/rows.ts'
import { useNotices } from '../ui/Notices.tsx'
import { addLightOf, addShape, NEEDS_FILE, wrapIn } from './adding.ts'
import { isGroup, walk } from './address.ts'
import { change, setField } from './change.ts'
import { motionChoices, stillValue } from './motions.ts'
import { compose, poseOf, spaceOf } from './space.ts'
import {
  duplicateSelected,
  inheritedSurface,
  moveNodes,
  removeSelected,
  stepSelected,
  toggleHidden,
  ungroupSelected,
} from './structure.ts'
import { applySwatch, SWATCHES } from './swatches.ts'
import { splitThemes } from './themed.ts'
import { scaled, shifted } from './values.ts'

const scene = () => useDocument.getState().scene
const notices = () => useNotices.getState().notices.map(({ text }) => text)
const open = (fields) => openScene(parseScene(fields))
const ball = (name, fields = {}) => ({ type: 'sphere', name, ...fields })
const outline = (nodes = scene().shapes) =>
  nodes.map(({ name, type, children }) => (children ? `${type}(${outline(children)})` : (name ?? type))).join(' ')
const frameAt = (time) => ({ time, pointer: [0.3, -0.2], scroll: 0.4 })

beforeEach(() => useNotices.setState({ notices: [] }))

test('every preset is a starting point that can be saved', () => {
  expect(STARTS.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(presets)))
  for (const { create } of STARTS) expect(parseScene(stringifyScene(create()))).toEqual(create())
  const branding = { colors: ['teal'], loop: 12 }
  const [lava, orbit] = ['lava', 'orbit'].map((name) => STARTS.find(({ id }) => id === name).create(branding))
  expect([lava, orbit]).toEqual([parseScene(presets.lava(branding)), parseScene(presets.orbit())])
})

test('every declared shape, group and light can be added', () => {
  for (const [type, { role }] of Object.entries(declarations.nodes)) {
    if (NEEDS_FILE.includes(type)) continue
    open({ shapes: [ball('first')] })
    select(['shapes.0'])
    if (role === 'shape') addShape(type)
    else wrapIn(type)
    expect(scene().shapes.at(-1).type).toBe(type)
  }
  for (const type of Object.keys(declarations.lights)) addLightOf(type)
  expect(scene().lights.map(({ type }) => type)).toEqual(['directional', ...Object.keys(declarations.lights)])
  expect(notices()).toEqual([])
})

test('the first that was selected is the one that is carved', () => {
  open({ shapes: [ball('a'), ball('b'), ball('c')] })
  select(['shapes.2', 'shapes.0'])
  wrapIn('subtract')
  expect(outline()).toBe('b subtract(c a)')
  expect(useDocument.getState().selection).toEqual(['shapes.1'])
})

test('a row steps into a group, through it and out again, and an emptied group goes', () => {
  open({ shapes: [ball('a'), { type: 'union', children: [ball('b')] }] })
  select(['shapes.0'])
  const steps = [1, 1, 1, 1, -1].map((direction) => change((draft) => stepSelected(draft, direction)) && outline())
  expect(steps).toEqual(['union(a b)', 'union(b a)', 'union(b) a', 'union(b) a', 'union(b a)'])
  select(['shapes.0.children.0', 'shapes.0.children.1'])
  change(removeSelected)
  expect(scene().shapes).toEqual([])
})

test.each([1, 2, 3, 4, 5, 6])(
  'regrouping leaves every shape in its place and colour, and undoes exactly: seed %i',
  (seed) => {
    const { between, triple, pick, chance } = dice(seed)
    let count = 0
    const place = () => ({
      position: triple(-2, 2),
      ...(chance(0.6) && { rotation: triple(-1, 1) }),
      ...(chance(0.4) && { scale: between(0.6, 1.6) }),
    })
    const tree = (depth) =>
      depth > 0 && chance(0.7)
        ? { type: 'union', ...place(), color: pick(['red', 'teal']), children: [tree(depth - 1), tree(depth - 1)] }
        : ball(`ball ${count++}`, {
            ...place(),
            ...(chance(0.3) && { position: wave({ from: triple(-1, 1), to: triple(-1, 1) }) }),
          })
    open({ shapes: [tree(3), tree(2), tree(2)].map((node) => ({ color: 'gold', ...node })) })
    usePlayback.setState({ time: 0.7 })
    const shapes = () =>
      new Map(
        [...walk(scene())]
          .filter(([node]) => !isGroup(node))
          .map(([node, address]) => [
            node.name,
            {
              color: node.color ?? inheritedSurface(scene(), address).color,
              matrix: new Matrix4().multiplyMatrices(spaceOf(scene(), address), compose(poseOf(scene(), node)))
                .elements,
            },
          ]),
      )
    const [start, history] = [shapes(), [scene()]]

    for (let step = 0; step < 25; step++) {
      const addresses = [...walk(scene())].map(([, address]) => address)
      const groups = [...walk(scene())].filter(([node]) => isGroup(node)).map(([, address]) => `${address}.children`)
      select([...new Set([pick(addresses), pick(addresses)])])
      pick([
        () => wrapIn('union'),
        () => change(ungroupSelected),
        () => change((draft) => stepSelected(draft, pick([-1, 1]))),
        () => change((draft) => moveNodes(draft, draft.selection, pick(['shapes', ...groups]), 0)),
      ])()
      if (scene() !== history.at(-1)) history.push(scene())
    }
    const end = shapes()
    expect([notices(), end.size, history.length > 15]).toEqual([[], start.size, true])
    for (const [name, { color, matrix }] of start) {
      expect(end.get(name)).toEqual({ color, matrix: matrix.map((part) => expect.closeTo(part, 2)) })
    }
    for (const earlier of history.toReversed().slice(1)) {
      undo()
      expect(scene()).toBe(earlier)
    }
    redo()
    expect(scene()).toBe(history[1])
  },
)

test('a copy is its own object beside the original, and lights are copied and deleted too', () => {
  open({ shapes: [ball('a'), ball('b')] })
  select(['shapes.0', 'shapes.1'])
  change(duplicateSelected)
  expect([outline(), useDocument.getState().selection]).toEqual(['a a b b', ['shapes.1', 'shapes.3']])
  expect(new Set(scene().shapes).size).toBe(4)
  select(['lights.0'])
  change(duplicateSelected)
  expect(scene().lights).toEqual([{ type: 'directional' }, { type: 'directional' }])
  select(['lights.0', 'lights.1'])
  change(removeSelected)
  expect(scene().lights).toEqual([])
})

test('an edit that would break the scene says why, and changes nothing', () => {
  const crowd = Array.from({ length: 40 }, (_, index) => ball(String(index)))
  open({ shapes: [{ type: 'morph', children: [ball('only')] }, ...crowd] })
  const before = scene()
  setField(['shapes.30'], 'radius', -1)
  change((draft) => toggleHidden(draft, ['shapes.0.children.0']))
  expect(scene()).toBe(before)
  expect(useDocument.temporal.getState().pastStates).toEqual([])
  expect(notices()).toEqual([
    'Nothing was changed. radius: expected a number above 0, got -1',
    'Nothing was changed. children: expected at least one shape, got none',
  ])
})

test('the edits of one gesture are one step', () => {
  open({ shapes: [ball('a')], sky: 'teal' })
  for (const radius of [0.6, 0.7, 0.8]) setField(['shapes.0'], 'radius', radius)
  endGesture()
  setField(['shapes.0'], 'radius', 0.9)
  setField(['sky'], 'top', 'red')
  expect(scene().sky).toEqual({ top: 'red', horizon: 'teal' })
  const radii = [1, 2, 3].map(() => (undo(), scene().shapes[0].radius))
  expect([radii, scene().sky]).toEqual([[0.9, 0.8, undefined], 'teal'])
})

const { nodes, lights, sections, settings, transform, surface } = declarations
const MOVABLE = [
  ...[nodes, lights].flatMap((table) => Object.values(table).map(({ parameters }) => parameters)),
  ...Object.values(sections),
  settings,
  transform,
  surface,
]
  .flatMap((set) => Object.entries(set))
  .filter(
    ([, { kind, isFixed, words, default: start }]) =>
      ['number', 'vector', 'color'].includes(kind) && !isFixed && !words?.includes(start),
  )

test('every value takes a motion that moves it, stays within its limits, and stops as a plain value', () => {
  open({ shapes: [] })
  expect(MOVABLE.length).toBeGreaterThan(100)
  for (const [name, parameter] of MOVABLE) {
    const choices = motionChoices(parameter, parameter.default)
    const labels = choices.map(({ label }) => label)
    expect([name, labels]).toEqual([
      name,
      expect.arrayContaining(['Swing to and fro', 'Keyframes', 'Change with the scroll']),
    ])
    for (const { motion } of choices) {
      for (const time of [1, 2, 100]) numbersAt(parameter, motion, frameAt(time))
      expect(JSON.stringify(stillValue(parameter, motion))).not.toContain('motion')
    }
    const [start, later] = [0, 2].map((time) => numbersAt(parameter, choices[0].motion, frameAt(time)))
    expect([name, later]).not.toEqual([name, start])
  }
})

test('a gizmo carries a motion along, at every moment', () => {
  open({ shapes: [] })
  const { position, scale } = transform
  const inputs = (parameter, start) => [
    start,
    ...motionChoices(parameter, start).map(({ motion }) => motion),
    [wave({ from: 1, to: 2 }), 1, 3],
  ]
  for (const time of [0, 1.3]) {
    const at = (parameter, input) => numbersAt(parameter, input, frameAt(time))
    for (const input of inputs(position, [1, 2, 3])) {
      const expected = at(position, input).map((part, axis) => expect.closeTo(part + [0.5, 0, -2][axis], 3))
      expect(at(position, shifted(input, [0.5, 0, -2]))).toEqual(expected)
    }
    for (const input of inputs(scale, 2)) {
      const expected = at(scale, input).map((part, axis) => expect.closeTo(part * [2, 1, 0.5][axis], 3))
      expect(at(scale, scaled(input, [2, 1, 0.5]))).toEqual(expected)
    }
  }
  expect(scaled(2, [1.5, 1.5, 1.5])).toBe(3)
})

test('a swatch replaces the last one, whether the shape, its group or its children had it', () => {
  open({ shapes: [{ type: 'union', glass: 1, children: [ball('a', { color: 'teal', metalness: 1, motif: 'dots' })] }] })
  select(['shapes.0.children.0'])
  applySwatch(SWATCHES.neon)
  expect(scene().shapes[0].children[0]).toEqual(
    ball('a', { color: 'teal', motif: 'dots', glass: 0, emission: 'teal', specular: 0 }),
  )
  select(['shapes.0'])
  expect([SWATCHES.neon.fields('#080').emission, scene().bloom]).toEqual([[0, 2.2, 0], 0.7])
  applySwatch(SWATCHES.chrome)
  expect(scene()).toMatchObject({ environment: 'studio' })
  expect(scene().shapes).toEqual([
    { type: 'union', ...SWATCHES.chrome.fields(), children: [ball('a', { motif: 'dots' })] },
  ])
})

test("a group's colour replaces those of its shapes, but not of its paint", () => {
  const painted = { type: 'paint', children: [ball('body', { color: 'red' }), ball('spot', { color: 'white' })] }
  open({ shapes: [{ type: 'twist', children: [false, painted, { type: 'union', children: null }] }] })
  setField(['shapes.0'], 'color', 'teal')
  expect([...walk(scene())].map(([{ color }]) => color)).toEqual(['teal', undefined, undefined, 'white', undefined])
  expect(rowsOf(scene())[0].children.map(({ id }) => id)).toEqual(['shapes.0.children.1', 'shapes.0.children.2'])
})

test('a themed colour splits at its own comma', () => {
  expect(splitThemes('light-dark(color-mix(in oklab, red, #fff 9%), rgb(1, 2, 3))')).toEqual([
    'color-mix(in oklab, red, #fff 9%)',
    'rgb(1, 2, 3)',
  ])
  expect(splitThemes('rgb(1, 2, 3)')).toBeUndefined()
})
