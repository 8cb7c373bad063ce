// The schema and `parseScene` are two readings of the same declarations, and must agree.
import Ajv from 'ajv'
import * as presets from 'raymarch-kit/presets'
import { parseScene } from 'raymarch-kit/scene'
import { expect, test } from 'vitest'
import stored from '../../../../tests/files/format-1.json?raw'
import { movingScene } from '../../../../tests/support/random-motion.ts'
import { LIGHTS, NODES, SECTIONS, SETTINGS, sharedParameters } from '../index.ts'
import { sceneSchema } from './schema.ts'

const published = (data) => JSON.parse(JSON.stringify(data))
const isValid = new Ajv({
  strictTypes: true,
  strictTuples: true,
  inlineRefs: false,
  code: { optimize: false },
}).compile(published(sceneSchema()))

function refusalOf(file) {
  try {
    parseScene(file)
  } catch (error) {
    return error.message
  }
}

test('every preset, the stored file and seeded scenes are valid', () => {
  const scenes = [
    ...Object.values(presets).flatMap((preset) => [preset(), preset(preset.knobs.loop && { loop: 8 })]),
    JSON.parse(stored),
    ...Array.from({ length: 30 }, (_, seed) => movingScene(seed + 1)),
  ]
  for (const scene of scenes) expect(isValid(published(scene)) || isValid.errors).toBe(true)
})

const PLAIN = [
  0,
  0.5,
  1,
  2,
  -1,
  0x1000000,
  true,
  false,
  null,
  'red',
  [],
  [1],
  [1, 1],
  [1, 1, 1],
  [1, -1, 1],
  [1, 'a', 1],
  {},
  { x: 1, y: 1, z: 1 },
  { r: 1, g: 1, b: 1 },
]
const MOVING = [
  ...[1, -1, 'red', [1, 1, 1]].map((value) => ({ motion: 'wave', from: value, to: value })),
  { motion: 'wave', from: 1 },
  { motion: 'wave', from: 1, to: 1, period: 0 },
  { motion: 'wave', from: 1, to: 1, speed: 2 },
  { motion: 'wobble' },
  { motion: 'pointer' },
  { motion: 'rate', from: 1, rate: -0.1, over: 'pointerY' },
  { motion: 'sum', of: [2, -1] },
  { motion: 'sum', of: [] },
  {
    motion: 'spring',
    to: {
      motion: 'keys',
      keys: [
        [0, 1, 'ease'],
        [1, 1],
      ],
      over: { scroll: '#a' },
    },
  },
  { motion: 'keys', keys: [[0]] },
  { motion: 'keys', keys: [[0, 1]], over: 'space' },
  [1, { motion: 'wave', from: 1, to: 2 }, 1],
]

/** A schema can't know what amounts add up to, how long another list is, or what is inside a text. */
const isBeyondSchema = (value, refusal) =>
  (['rate', 'sum'].includes(value?.motion) && refusal.endsWith(', got 1')) ||
  /one for each of the|path doesn't parse/.test(refusal)

const storedNodes = []
JSON.parse(stored, (_, part) => (part?.type in NODES && storedNodes.push(part), part))

const PLACES = [
  ['the scene', SETTINGS, (fields) => ({ shapes: [], ...fields })],
  ...Object.entries(SECTIONS).map(([name, parameters]) => [
    name,
    parameters,
    (fields) => ({ shapes: [], [name]: fields }),
  ]),
  ...Object.entries(LIGHTS).map(([type, { parameters }]) => [
    type,
    parameters,
    (fields) => ({ shapes: [], lights: [{ type, ...fields }] }),
  ]),
  [
    'any node',
    { ...sharedParameters(), name: {}, visible: {} },
    (fields) => ({ shapes: [{ type: 'sphere', ...fields }] }),
  ],
  ...Object.entries(NODES).map(([type, { parameters, role }]) => {
    const nodes = storedNodes.filter((node) => node.type === type)
    const withField = (name) =>
      nodes.find((node) => name in node) ?? nodes[0] ?? (role !== 'shape' && { children: [{ type: 'box' }] })
    return [
      type,
      { ...parameters, children: {} },
      (fields) => ({ shapes: [{ type, ...withField(Object.keys(fields)[0]), ...fields }] }),
    ]
  }),
]

test.each(PLACES)('they agree on good and bad values in every field of %s', (_, parameters, sceneWith) => {
  const disagreements = []
  for (const name of [...Object.keys(parameters), 'misspelt']) {
    const words = parameters[name]?.words ?? []
    for (const value of [...PLAIN, ...MOVING, ...words]) {
      const scene = sceneWith({ [name]: value })
      const refusal = refusalOf(scene)
      const agree = isValid(scene) ? !refusal || isBeyondSchema(value, refusal) : refusal
      if (!agree) disagreements.push(`${name}: ${JSON.stringify(value)}: ${refusal ?? 'only the schema refuses it'}`)
    }
  }
  expect(disagreements).toEqual([])
})

test.each([
  [{}, false],
  [[], false],
  [{ shapes: [], version: 2 }, false],
  [{ shapes: [], $schema: 1 }, false],
  [{ shapes: [{}] }, false],
  [{ shapes: [{ type: 'blob' }] }, false],
  [{ shapes: [], lights: [{ type: 'laser' }] }, false],
  [{ shapes: [], fog: false }, false],
  [{ shapes: [{ type: 'glsl', code: '', uniforms: { glow: { motion: 'wave', from: 0 } } }] }, false],
  [
    { shapes: [{ type: 'glsl', code: '', uniforms: { tint: { motion: 'wave', from: 'red', to: 'blue' }, on: true } }] },
    true,
  ],
  [{ shapes: [false, null], lights: [], camera: null, occlusion: false, sky: 'transparent' }, true],
  [{ shapes: [], sky: { motion: 'wave', from: 'red', to: 'blue' } }, true],
])('they agree on %j', (file, isGood) => {
  expect([isValid(file), !refusalOf(file)]).toEqual([isGood, isGood])
})
