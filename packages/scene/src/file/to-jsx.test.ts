import { readFileSync } from 'node:fs'
import { createElement } from 'react'
import * as kit from 'raymarch-kit'
import * as presets from 'raymarch-kit/presets'
import * as sceneEntry from 'raymarch-kit/scene'
import { Group } from 'three'
import { transformWithOxc } from 'vite'
import { expect, test } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { movingScene } from '../../../../tests/support/random-motion.ts'
import { randomScene } from '../../../../tests/support/random-scene.ts'
import { buildScene } from '../../../react/src/jsx/build-scene.ts'

const { parseScene, stringifyScene, toJsx } = sceneEntry
const ENTRIES = { 'raymarch-kit': kit, 'raymarch-kit/scene': sceneEntry }

/** The objects that React Three Fiber would mount for these elements. */
const mount = (children) =>
  [children ?? []].flat().map(({ type, props }) => {
    const { visible, raymarchPart, children } = type(props).props
    return mount(children).reduce(
      (parent, child) => parent.add(child),
      Object.assign(new Group(), { visible, raymarchPart }),
    )
  })

/** Runs the source, and collects its elements into data as a canvas does. */
async function run(source) {
  const { code } = await transformWithOxc(source, 'Scene.tsx', { jsx: { runtime: 'classic', development: false } })
  const body = code
    .replaceAll(/^import (\{[^}]*\}) from (".*");$/gm, 'const $1 = entries[$2];')
    .replace(/^export function \w+/m, 'const component = function')
  // oxlint-disable-next-line typescript/no-implied-eval -- running the written code is the test
  const canvas = new Function('entries', 'React', `${body}\nreturn component()`)(ENTRIES, { createElement })
  const { background: _background, children, ...settings } = canvas.props
  return { ...settings, ...buildScene(mount(children).reduce((root, child) => root.add(child), new Group())) }
}

const shown = (nodes) =>
  nodes
    .filter((node) => node && node.visible !== false)
    .map(({ visible: _visible, children, ...node }) =>
      children && shown(children).length ? { ...node, children: shown(children) } : node,
    )

/** The file of a scene, less what changes nothing: hidden nodes, and the gaps in its lists. */
const essence = ({ $schema: _schema, ...scene }) =>
  stringifyScene({ ...scene, shapes: shown(scene.shapes), lights: scene.lights?.filter(Boolean) })

const expectSameScene = async (scene) => expect(essence(await run(toJsx(scene)))).toBe(essence(scene))

test('writes what a person would', () => {
  const scene = {
    loop: 4,
    sky: '#123',
    lights: [{ type: 'point', shadow: false }],
    shapes: [
      {
        type: 'union',
        name: 'Drop',
        blend: 0.3,
        children: [
          { type: 'sphere', position: [0, { motion: 'wave', from: 0, to: 1, period: 2 }, 0] },
          { type: 'glsl', visible: false, code: 'float map(vec3 p) {\n  return p.y;\n}' },
        ],
      },
    ],
  }
  expect(toJsx(scene, { name: 'café lamp 2' })).toBe(`\
import { Glsl, PointLight, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'
import { wave } from 'raymarch-kit/scene'

export function CafeLamp2Scene() {
  return (
    <RaymarchCanvas background loop={4}>
      <Sky color="#123" />
      <PointLight shadow={false} />
      <Union name="Drop" blend={0.3}>
        <Sphere position={[0, wave({ from: 0, to: 1, period: 2 }), 0]} />
        <Glsl visible={false} code={CODE_1} />
      </Union>
    </RaymarchCanvas>
  )
}

const CODE_1 = \`float map(vec3 p) {
  return p.y;
}\`
`)
})

test('its components spell the same scene: every field of a file, every preset, and seeded scenes', async () => {
  await expectSameScene(parseScene(readFileSync('tests/files/format-1.json')))
  for (const preset of Object.values(presets)) await expectSameScene(preset())
  for (let seed = 1; seed <= 15; seed++) {
    await expectSameScene(randomScene(seed))
    await expectSameScene(movingScene(seed))
  }
  const skies = ['transparent', 0xff0000, [1, 0, 0], { r: 1, g: 0, b: 0 }, { motion: 'wave', from: 'red', to: 'blue' }]
  for (const sky of skies) await expectSameScene({ sky, occlusion: false, shapes: [] })
})

test('a scene with no lights gets no sun', async () => {
  const { lights } = await run(toJsx({ lights: [], shapes: [] }))
  expect(lights).toEqual([{ type: 'directional', intensity: 0, shadow: false }])
})

test('names and text stay text', async () => {
  const pieces = [
    '"',
    "'",
    '`',
    '${',
    '}',
    '{',
    '\\',
    '\\n',
    '\n',
    '\r',
    '\t',
    '&amp;',
    '</Union>',
    '*/',
    '\u2028',
    '\u202e',
  ]
  pieces.push('\0', '\ud800', '😀', 'é', '  ', 'a', '$&', 'globalThis.ran = true')
  const { pick } = dice(7)
  for (let round = 0; round < 60; round++) {
    const text = `x${Array.from({ length: round % 2 ? 4 : 70 }, () => pick(pieces)).join('')}`
    const shapes = [
      { type: 'extrude', name: text, text },
      { type: 'glsl', code: text, uniforms: { [text]: text } },
    ]
    const source = toJsx({ shapes }, { name: text })
    expect(source).not.toMatch(/[\r\u2028\u202e]/)
    expect(essence(await run(source))).toBe(essence({ shapes }))
  }
  expect(globalThis.ran).toBeUndefined()
})

test.for([
  ['', 'MyScene'],
  ['日本語', 'MyScene'],
  ['Sphere', 'SphereScene'],
  ['3D logo', 'My3DLogoScene'],
  ["Ann's scene", 'AnnsScene'],
])('the scene %j is the component %s', ([name, component]) => {
  expect(toJsx({ shapes: [] }, { name })).toContain(`export function ${component}()`)
})
