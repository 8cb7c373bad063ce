// These run with no DOM, as on a server.
import { checkScene, FIRST_FRAME, loadAllNodes, provideMotions, type Preset } from '@raymarch-kit/scene'
import { describe, expect, test } from 'vitest'
import * as gallery from './index.ts'

loadAllNodes()
provideMotions()

const { lava } = gallery

function colorsOf(scene, time = 0) {
  const asked = new Set<string>()
  checkScene(scene, { frame: { ...FIRST_FRAME, time }, cssColor: (css) => (asked.add(css), [0.5, 0.5, 0.5]) })
  return [...asked].join('\n')
}

describe.each(Object.entries<Preset>(gallery as never))('%s', (id, preset) => {
  test('knows the name that it is imported by', () => expect(preset.id).toBe(id))

  test('uses each of three colours, and none of its own defaults', () => {
    const used = JSON.stringify(preset({ colors: ['var(--a)', 'var(--b)', 'var(--c)'], theme: 'auto' }))
    for (const name of ['--a', '--b', '--c']) expect(used).toContain(name)
    for (const color of preset.knobs.colors.default as string[]) expect(used).not.toContain(color)
  })

  test('leaves the theme to the page only when it is auto', () => {
    expect(colorsOf(preset())).toContain('light-dark(')
    for (const theme of ['light', 'dark'] as const) expect(colorsOf(preset({ theme }))).not.toContain('light-dark(')
  })

  test('never throws, and any wrong knob is named', () => {
    for (const name of Object.keys(preset.knobs)) {
      for (const value of [NaN, {}, [null], () => undefined, Symbol('wrong')]) {
        const scene = preset({ [name]: value })
        expect(() => colorsOf(scene)).toThrow(new RegExp(`^${id}\\.${name}\\b`))
      }
    }
  })

  test('takes both ends of every slider, as a number or a function, a day after it started', () => {
    for (const [name, { slider = [], isFixed }] of Object.entries(preset.knobs)) {
      for (const value of slider.flatMap((end) => (isFixed ? [end] : [end, () => end]))) {
        expect(() => colorsOf(preset({ [name]: value }), 86_400)).not.toThrow()
      }
    }
  })
})

describe.each(Object.entries<Preset>(gallery as never).filter(([, { knobs }]) => knobs.logo))(
  "%s's mark",
  (_, preset) => {
    const extrusionsIn = (nodes) =>
      nodes.flatMap((node) => (node.type === 'extrude' ? node : extrusionsIn(node.children ?? [])))
    const sourceOf = (knobs) => {
      const [{ text, svg, url, path }] = extrusionsIn(preset(knobs).shapes)
      return { text, svg, url, path }
    }

    test.each([
      [{ logo: '/logo.svg' }, { url: '/logo.svg' }],
      [{ logo: 'm1.svg' }, { url: 'm1.svg' }],
      [{ logo: 'mac' }, { url: 'mac' }],
      [{ logo: '\n <?xml version="1.0"?><svg/>' }, { svg: '<?xml version="1.0"?><svg/>' }],
      [{ logo: 'M0,0 h1e1\nv-.5z', text: 'Hi' }, { path: 'M0,0 h1e1\nv-.5z' }],
      [{ logo: ' ', text: 'Hi' }, { text: 'Hi' }],
    ])('is %j', (knobs, source) => expect(sourceOf(knobs)).toEqual(source))

    test('is the stand-in while the word is blank', () => expect(sourceOf({ text: ' ' })).toEqual(sourceOf({})))
  },
)

test('one colour is enough, and none gives the defaults', () => {
  expect(colorsOf(lava({ colors: 'teal' }))).toBe(colorsOf(lava({ colors: ['teal'] })))
  expect(colorsOf(lava({ colors: ['teal'] }))).not.toMatch(/undefined|#ff2e74/)
  expect(colorsOf(lava({ colors: [] }))).toBe(colorsOf(lava()))
})

test('a THREE.Color or a list of linear channels is a colour too', () => {
  const used = colorsOf(lava({ colors: [{ r: 1, g: 0.5, b: 0 }, [0, 0.25, 1]] }))
  expect(used).toContain('color(srgb-linear 1 0.5 0)')
  expect(used).toContain('color(srgb-linear 0 0.25 1)')
})

test("three's hex numbers are colours", () => {
  const used = (colors) =>
    colorsOf(lava({ colors }))
      .split('\n')
      .filter((css) => css.includes('color-mix'))
  expect(used([0xff69b4, 0x0000ff])).toEqual(used(['#ff69b4', '#0000ff']))
  expect(used(0)).toEqual(used('#000000'))
})

test.each([
  [{ theme: 'night' }, 'lava.theme: expected "auto" or "light" or "dark", got "night"'],
  [{ side: 'top' }, 'lava.side: expected "right" or "left" or "center", got "top"'],
  [{ colors: ['red', 0.5] }, 'lava.colors[1]: expected a colour, got 0.5'],
  [{ colors: ['red', undefined] }, 'lava.colors[1]: expected a colour, got undefined'],
  [{ colors: [() => 'red'] }, 'lava.colors[0]: expected a colour, got a function'],
  [{ colors: {} }, 'lava.colors: expected a colour, got an object'],
  [{ blend: -1 }, 'lava.blend: expected a number of at least 0, got -1'],
  [{ size: () => 'big' }, 'lava.size: expected a number above 0, got "big"'],
  [{ blnd: 1 }, 'lava.blnd: unknown field; expected one of colors, theme, side, blend, size, loop'],
  [null, 'lava: expected an object, got null'],
])('%j is refused by name when the scene is checked, however its parts are reused', (knobs, message) => {
  const base = lava(knobs as never)
  const scenes = [
    base,
    { ...base, shapes: [...base.shapes, { type: 'sphere' }] },
    { ...base, shapes: [] },
    { shapes: [{ type: 'twist', children: base.shapes }] },
  ]
  for (const scene of scenes) expect(() => colorsOf(scene)).toThrow(message)
})

test('a preset changes only with the frame, unless a knob can change by itself', () => {
  const isVolatile = (scene) => checkScene(scene, { frame: FIRST_FRAME, cssColor: () => [0, 0, 0] }).isVolatile
  const sizes = [1.2, { motion: 'wave', from: 1, to: 1.2 }, () => 1.2]
  expect(sizes.map((size) => isVolatile(lava({ size })))).toEqual([false, false, true])
})
