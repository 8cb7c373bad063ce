import { cleanSource, isolate, withBlocks } from '@raymarch-kit/glsl'
import { expect, test } from 'vitest'
import { levels, tab, toy } from '../../../tests/support/shadertoy.ts'

// Each of these paints (0.2, 0.4, 0.6) at the pixel (2, 1) of a picture of 10 by 5, at the time 0.2.
const PLACE = { x: 2, y: 1, width: 10, height: 5, time: 0.2 }
const PLAIN = tab('iTime, .4, .6, 0')

test.each(
  Object.entries({
    'a byte-order mark, CRLF, odd spaces and comments': `\ufeff// 光線 "é"\r\n/* луч\r\n*/\t${PLAIN.replaceAll(' ', '\u00a0')}\u200b\r\n\0`,
    'a Markdown fence': `\`\`\`glsl\n${PLAIN}\n\`\`\`\n`,
    "names of three's and ours": `#define SHADER_NAME 1\n#define NUM_POINT_LIGHTS 2\nfloat luminance, cameraPosition, vUv, uTime, color, position;\n${PLAIN}`,
    "the site's uniforms, declared again": `uniform vec3 iResolution;\nuniform float iTime, spare;\n${PLAIN}`,
    'declarations for another host': `#ifdef ELSEWHERE\nuniform vec2 iResolution;\nuniform float iTime;\nvoid main() {}\n#include <none>\n#endif\n${PLAIN}`,
    'a macro for mainImage':
      '#define Main void mainImage(out vec4 Q, vec2 U)\nMain { Q = vec4(.2, .4, .6, HW_PERFORMANCE); }',
    'a macro around mainImage': `#define mainImage inner(out vec4 o, vec2 p); void mainImage(out vec4 o, vec2 p) { inner(o, p); o *= .5; } void inner\n${tab('.4, .8, 1.2, 0')}`,
    'a macro that makes main into mainImage':
      '#define main() mainImage(out vec4 o, vec2 p)\nvoid main() { o = vec4(.2, .4, .6, 1); }',
    ...Object.fromEntries(
      ['#if 1\n{\n#else\n#endif', '#if 0\n#else\n{\n#endif', '#define BEGIN {\nBEGIN'].map((open) => [
        `a brace opened by ${JSON.stringify(open)}`,
        `void mainImage(out vec4 o, vec2 p) {\n${open}\n} float t = iTime; o = vec4(t, .4, .6, 1); }`,
      ]),
    ),
    'its own texture3D': `#if 1\nfloat texture3D(float x) { return x; }\n#endif\nfloat textureCube = .4;\n${tab('texture3D(.2), textureCube, .6, 1')}`,
    'prose in an #if 0': `#if 0\nmore precision for uniform noise\n#endif\n${PLAIN}`,
    'a precision that it needs': `precision highp usampler2D;\nvoid unused(usampler2D counts) {}\n${PLAIN}`,
    'unusual qualifiers': 'void mainImage(inout vec4 o, const in vec2 p) { o.rgb += vec3(.2, .4, .6); }',
    'an assertion that holds':
      'void mainImage(out vec4 o, vec2 p) { st_assert(true); st_assert(p.x > 2., 1); o = vec4(.2, .4, .6, 1); }',
    'a spare built-in for WebGL1': `#if __VERSION__ < 300\nfloat round(float x) { return 0.; }\n#endif\n${tab('round(2.2) / 10., .4, .6, 1')}`,
    'overloads of built-ins': `float min(float a, float b, float c) { return min(a, min(b, c)); }\nfloat round(float x) { return .4; }\nconst float C = min(.6, 1.);\n${tab('min(.9, .2, .5), round(0.), min(vec2(C), 1.).x, 1')}`,
    'globals that start from uniforms': `#define T iTime\nfloat a = T, b = 2. * a;\nconst vec2 c = vec2(b + a);\n${tab('a, b, c.x, 1')}`,
    'words that are now reserved': `float sample(float filter) { return filter; }\n${tab('sample(.2), .4, .6, 1')}`,
    'the building blocks': withBlocks(tab('rmSphere(vec3(1, 0, 0), .8), .4, .6, 1')),
    'The Book of Shaders':
      '#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution;\nuniform float u_time;\nvoid main() { gl_FragColor = vec4(u_time, vec2(4, 3) / u_resolution, 0); }',
    'GLSL Sandbox':
      '#extension GL_OES_standard_derivatives : enable\nuniform float time;\nuniform vec2 mouse, resolution;\nvoid main(void) { gl_FragData[0] = vec4(time, mouse.x - .1, 3. / resolution.y, 1); }',
    'a sampler called texture':
      'uniform sampler2D texture;\nvoid main() { gl_FragColor = vec4(.2, .4, .6, 1) + texture2D(texture, vec2(0)); }',
    'a varying':
      'varying vec2 vUv;\nuniform float uTime;\nvoid main() { gl_FragColor = vec4(uTime, vUv.x + .15, 2. * vUv.y, 1); }',
    'WebGL2, with its own output':
      '\n#version 300 es\nprecision highp float;\nin vec2 uv;\nout vec4 color;\nvoid main() { color = vec4(uTime, uv.x + .15, 2. * vUv.y, 1); }',
    'its own main around mainImage': `uniform vec2 iResolution;\nout vec4 result;\n${tab('iTime, vec2(4, 3) / iResolution, 1')}\nvoid main() { mainImage(result, gl_FragCoord.xy); }`,
    'desktop GLSL': `#version 330 core
      #define STEPS 4
      layout(location = 0) out vec3 color;
      layout(location = 3) uniform float gain = 2;
      struct Ray { float reach; int bounces; };
      float half_of(float x) { if (x < 0) return 0; return x / 2; }
      int twice(int n) { return 2 * n; }
      void main() {
        float sum = 0, odd = 7 / 2;
        Ray ray;
        ray.reach = 1;
        ray.bounces = twice(1) + 1;
        for (int i = 0; i < STEPS; i++) sum += i % 2 == 0 ? 0 : pow(i, 2) / -STEPS;
        vec2 pixel = ivec2(gl_FragCoord.xy) * 1.0f;
        color = vec3(-sum * gain / 25, clamp(half_of(pixel.x * 4), 0, 9) / 10, max(odd, 1) * ray.reach / (ray.bounces + 2));
      }`,
    'two isolated sources with the same names': `${['.2', '.4'].map((value, index) => isolate(cleanSource(`#define V ${value}\nstruct S { float x; };\nfloat x = V;\nint mod(int a, int b) { return a % b; }\nfloat map(vec3 p) { return S(mod(x, 1.) + float(mod(4, 2))).x + p.x; }`), `n${index}_`)).join('\n')}\n${tab('n0_map(vec3(0)), n1_map(vec3(0)), .6, 1')}`,
  }),
)('runs %s', (_, source) => {
  const material = toy(source)
  const found = levels(material, PLACE)
  expect(material.errors).toEqual([])
  expect(found).toEqual([51, 102, 153, 255])
})

test('a failed assertion paints its pixel', () => {
  expect(levels(toy('void mainImage(out vec4 o, vec2 p) { st_assert(false, 3); o = vec4(0); }'))).toEqual([
    255, 255, 0, 255,
  ])
})

test.each([
  ['Image', 4, `/* two\r\nlines */\r\n#version 330\r\nvoid main() { oops; }`],
  ['Image', 2, withBlocks(`\n${tab('rmSmin(oops, 1., 1.)')}`)],
  ['Common', 2, { common: '\nfloat a = oops;', image: PLAIN }],
  ['Image', 3, { common: 'float min(vec2 v) { return v.x; }\n\n\n\n', image: `float t = iTime;\n\n${tab('oops')}` }],
  ['Cube A', 2, { cubeA: '\nvoid mainCubemap(out vec4 o, vec2 p, vec3 a, vec3 b) { oops; }', image: PLAIN }],
])('a mistake in %s is found at line %i, and quoted', (source, line, code) => {
  const material = toy(code)
  levels(material)
  expect(material.errors).toMatchObject([{ source, line, message: expect.stringMatching(/'oops'.*\n.*oops/) }])
})

test('a source that cannot be read is reported once, the picture stays, and a fix recovers', () => {
  const material = toy(tab('1, 0, 0, 1'))
  levels(material)
  for (const source of ['{"Shader": ', 'float map(vec3 p) { return 0.; }']) {
    material.source = source
    levels(material)
    material.options = {}
    expect(levels(material)).toEqual([255, 0, 0, 255])
  }
  expect(material.errors.map(String)).toEqual([
    expect.stringContaining('is not JSON'),
    expect.stringContaining('neither mainImage() nor main()'),
  ])
  material.source = tab('0, 1, 0, 1')
  expect(levels(material)).toEqual([0, 255, 0, 255])
})
