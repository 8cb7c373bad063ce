import { expect, test } from 'vitest'
import { cleanSource, declarations, isolate } from './index.ts'

const squeezed = (text) => text.replace(/\s+/g, ' ').trim()

test.each([
  ['\ufeffa\r\nb\rc', 'a\nb\nc'],
  ['float\u00a0x\u200b =\u3000\u22121.\uff1b', 'float x = -1.;'],
  ['a // 距離 /* \nb /* Привет \n // */ c', 'a  \nb  \n c'],
  ['#define A 1 /* one\ntwo */ + 2\nx', '#define A 1  \\\n + 2\nx'],
  ['#define A \\  \n 1', '#define A \\\n 1'],
  ['\u001b[1;32mfloat\u001b[0m x;', 'float x;'],
  ['// goes on \\\nhere\nx', ' \n\nx'],
  ['```glsl\nx\n```', '\nx\n'],
])('cleans %j', (pasted, clean) => expect(cleanSource(pasted)).toBe(clean))

test('lists what is declared at the top level', () => {
  const found = declarations(`
    #define PI 3.14
    precision highp float;
    uniform highp vec3 tint, palette[4];
    layout(location = 0) out vec4 color;
    struct Hit { float t; vec3 p; } nearest;
    struct Empty { int i; };
    const float a = max(1., 2.), b = 1e-3;
    #ifdef FAST
    vec2 map(const in vec3 p, out float[2] extra) {
    #else
    float map(vec3 p) {
    #endif
      float local = 1.;
    }
    void later(void);`)
  expect(found.functions).toMatchObject([
    { name: 'map', returns: 'vec2', parameters: ['vec3', 'float'] },
    { name: 'map', returns: 'float', parameters: ['vec3'] },
    { name: 'later', returns: 'void', parameters: [] },
  ])
  expect(found.uniforms).toMatchObject([
    { name: 'tint', type: 'vec3', isArray: false },
    { name: 'palette', type: 'vec3', isArray: true },
  ])
  expect(found.globals.map(({ type, name }) => `${type} ${name}`)).toEqual([
    'vec4 color',
    'Hit nearest',
    'float a',
    'float b',
  ])
  expect(found).toMatchObject({ structs: ['Hit', 'Empty'], macros: ['PI'] })
})

test.each([
  ['float x; float f(vec3 p) { return p.x + x; }', 'float n_x; float n_f(vec3 p) { return p.x + n_x; }'],
  ['const int t = 2; struct A { float t, u[t]; };', 'const int n_t = 2; struct n_A { float t, u[n_t]; };'],
  ['float x;\n#define S(v, x) v.x\n#define T x', 'float n_x; #define S(v, x) v.x #define T n_x #undef S #undef T'],
  ['#version 330\nprecision lowp float; uniform float uTime; uniform vec3 tint;', 'uniform vec3 n_tint;'],
  ['float e = 1.e3, _a = step(e, e), step;', 'float n_e = 1.e3, n_0_a = step(n_e, n_e), n_step;'],
])('isolates %j', (source, isolated) => expect(squeezed(isolate(source, 'n_'))).toBe(isolated))
