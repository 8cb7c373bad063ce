import { expect, test } from 'vitest'
import { withBlocks as withCoreBlocks } from './index.ts'
import { withBlocks } from './public.ts'

const defined = (source) => Array.from(source.matchAll(/^\w+ ([rR]m\w+).*\{$/gm), ([, name]) => name)

/** The number that a compiler gives to the first line that holds `text`. */
function lineOf(source, text) {
  let line = 1
  for (const content of source.split('\n')) {
    if (content.includes(text)) return line
    line = Number(/^#line (\d+)/.exec(content)?.[1] ?? line + 1)
  }
}

test('adds what is called, once, after what that calls, and nothing else', () => {
  const names = defined(withBlocks('float f(vec3 p) { return rmSphere(rmTwist(rmBend(p, 1.), 1.), rmSphere(p, 1.)); }'))
  expect(names).toEqual(['rmSphere', 'rmTurn', 'rmTwist', 'rmBend'])
})

test('a struct comes before the function that takes it', () => {
  expect(defined(withBlocks('vec3 f() { return rmShade(a, b, c, d, e); }'))[0]).toBe('RmMaterial')
})

test.each([
  '',
  'float sdBox(vec3 p) { return smin(form, firmSphere); }',
  '// rmSphere(p, 1.)\n/* rmBox(\n) */',
  'float f() { return rmUnknown(); }',
  'highp float rmFog(float a, float b)\n{ return a; } float f() { return rmFog(1., 2.); }',
  'uniform highp sampler2D rmField; vec4 f(vec2 uv) { return texture(rmField, uv); }',
  'void rmFog(out float a) { a = 1.; } void f(float a) { rmFog(a); }',
])('leaves %j as it is', (source) => {
  expect(withBlocks(source)).toBe(source)
})

test('a second pass adds nothing', () => {
  const once = withBlocks('float f(vec3 p) { return rmUnion(rmBox(p, p), rmMarch(p, p, 1.).travelled); }')
  expect(withBlocks(once)).toBe(once)
})

test.each([
  '',
  '\n\n',
  '#version 300 es\n',
  '#version 300 es\r\n\r\n',
  '\uFEFF#version 300 es\n',
  '#version 300 es // why\n// more\n#extension GL_OVR_multiview2 : enable\n\n',
  '#version 300 es /* a comment\nof two lines */\n',
])('keeps %j in front, and the line numbers', (start) => {
  const source = `${start}float f() {\n  return rmFog(1., MARK);\n}`
  const result = withBlocks(source)
  expect(lineOf(result, 'MARK')).toBe(lineOf(source, 'MARK'))
  expect(result.startsWith('#version')).toBe(start.includes('#version'))
  expect(result.lastIndexOf('#extension')).toBeLessThan(result.indexOf('precision'))
  expect(result.split('/*')).toHaveLength(result.split('*/').length)
})

test("the compiler's own sees only the blocks that every app ships", () => {
  expect(defined(withCoreBlocks('rmFog(); rmImpostor();'))).toEqual(['rmFog'])
})

test('names a source that is not text', () => {
  expect(() => withBlocks(undefined)).toThrow("expected a shader's source, got undefined")
})
