import { checkScene, contextWithoutCss, FIRST_FRAME } from '@raymarch-kit/scene'
import { expect, test } from 'vitest'
import { buildProgram, generateShaders, provideCompilerModules, structureKey } from '../index.ts'
import { paintCompiler } from './lazy-paint.ts'

const programOf = (...shapes) => buildProgram(checkScene({ shapes }, contextWithoutCss(FIRST_FRAME))).program
const layoutOf = (shape) => programOf({ motif: 'dots', ...shape }).groups[0].field.surface.decoration.motif.layout

test('a scene that is not painted gets the same shaders before and after that code has been fetched', () => {
  const shapes = [{ type: 'plane' }, { type: 'repeat', children: [{ type: 'sphere', color: [1, 0, 0] }] }]
  expect(paintCompiler.isLoaded).toBe(false)
  const before = generateShaders(programOf(...shapes))
  provideCompilerModules()
  expect(generateShaders(programOf(...shapes))).toEqual(before)
  expect(before.traceShader).not.toContain('rmFootprint')
})

test('a child turns off what it would inherit, and then costs nothing', () => {
  provideCompilerModules()
  const children = [{ type: 'sphere', motif: 'none', map: false }]
  expect(programOf({ type: 'union', motif: 'dots', map: 'print.png', children }).features.PAINTS).toBe(false)
})

test("a pattern's colour, scale and image are values, and not structure", () => {
  provideCompilerModules()
  const keyOf = (size, map) =>
    structureKey(
      programOf({ type: 'sphere', motif: 'grid', motifScale: size, mapScale: size, blendColor: [size, 0, 0], map }),
    )
  expect(keyOf(0.1, 'first.png')).toBe(keyOf(0.3, 'second.png'))
})

test('whole cells go around a round shape only while neither it nor they can grow, since their number would jump', () => {
  provideCompilerModules()
  expect(layoutOf({ type: 'sphere', scale: () => 2, position: () => [0, 1, 0] })).toBe('round')
  expect(layoutOf({ type: 'sphere', radius: () => 1 })).toBe('solid')
  expect(layoutOf({ type: 'sphere', motifScale: () => 0.2 })).toBe('solid')
})

test.each([
  [{ motif: 'tartan' }, 'shapes[0].motif: expected "none" or "stripes"'],
  [{ motifScale: 0 }, 'shapes[0].motifScale: expected a number above 0'],
  [{ mapScale: -1 }, 'shapes[0].mapScale: expected a number above 0'],
  [{ space: 'local' }, 'shapes[0].space: expected "world" or "own"'],
])('%j is refused with its path', (fields, message) => {
  expect(() => programOf({ type: 'sphere', ...fields })).toThrow(message)
})
