// What a server can tell of a baked node.
import { parseScene, stringifyScene } from 'raymarch-kit/scene'
import { expect, test } from 'vitest'
import { readPathData } from './path-data.ts'

test.each([
  ['M0 0L10 0L10 5Z', 'M0 0L10 0L10 5Z'],
  [' \r\n\tm 1,2 3,4\u00a0-5e0-.5.5.5 z ', 'm1 2l3 4l-5 -0.5l0.5 0.5z'],
  ['M0 0a1 1 0 011 1 1 1 0 10-2 2', 'M0 0a1 1 0 0 1 1 1a1 1 0 1 0 -2 2'],
  ['\uFEFFM+1.,0H2V3', 'M1 0H2V3'],
])('the path %j is read as %j', (given, text) => expect(readPathData(given, 'path').text).toBe(text))

test("a path's box holds its points, its control points and those that it mirrors", () => {
  expect(readPathData('m1 1h2v3l-5 1zl0-4', 'path')).toMatchObject({ low: [-2, -3], high: [3, 5], leftmostEnd: -2 })
  expect(readPathData('M0 0c0 5 1 7 2 0s1 0 2 0', 'path')).toMatchObject({ low: [0, -7], high: [4, 7] })
  expect(readPathData('M0 0Q1 3 2 0T4 0', 'path')).toMatchObject({ low: [0, -3], high: [4, 3] })
})

const TRIANGLE = [
  [0, 0],
  [1, 0],
  [0, 1],
]

test.each([
  [
    { type: 'extrude', path: 'M0 0 L1 0 X' },
    `shapes[0].path: the path doesn't parse: expected a command at character 11, got "X"`,
  ],
  [{ type: 'extrude', path: 'M0 0 L1' }, 'expected a number at character 8, got its end'],
  [{ type: 'extrude', path: '<path d="M0 0"/>' }, 'expected the command M at character 1'],
  [{ type: 'extrude', path: 'M0 0A1 1 0 2 0 1 1' }, 'expected 0 or 1'],
  [{ type: 'extrude', path: 'M0 0h5z' }, 'shapes[0].path: the path encloses no area'],
  [{ type: 'extrude', path: 'M0 0L1e999 1' }, 'too large'],
  [{ type: 'extrude', text: ['a'] }, 'shapes[0].text: expected text'],
  [{ type: 'extrude', url: '' }, 'shapes[0].url: expected the URL of an image'],
  [{ type: 'lathe' }, 'shapes[0]: expected one of points or path, got none'],
  [{ type: 'lathe', points: TRIANGLE.slice(1) }, 'shapes[0].points: expected 3 to 10000 pairs of radius and height'],
  [
    { type: 'lathe', points: [...TRIANGLE, [-1, 0]] },
    'shapes[0].points[3]: expected two numbers: a radius of at least 0',
  ],
  [{ type: 'model', geometry: {} }, 'shapes[0].geometry: expected a BufferGeometry'],
  [{ type: 'model', url: 'a.glb', detail: 500 }, 'shapes[0].detail: expected a whole number from 16 to 192'],
  [{ type: 'model', url: 'a.glb', detail: { motion: 'rate', from: 20, rate: 0 } }, 'shapes[0].detail: expected a'],
])('%j is refused', (node, message) => expect(() => parseScene({ version: 1, shapes: [node] })).toThrow(message))

test('each goes through a file unchanged', () => {
  const shapes = [
    { type: 'extrude', text: 'Hi', font: '9px serif', align: 'left', depth: { motion: 'wave', from: 0.1, to: 1 } },
    { type: 'extrude', path: 'M0 0H1V1z', color: 'source' },
    { type: 'lathe', points: TRIANGLE },
    { type: 'model', url: '/a.glb', detail: 48 },
  ]
  expect(parseScene(stringifyScene({ shapes })).shapes).toEqual(shapes)
})
