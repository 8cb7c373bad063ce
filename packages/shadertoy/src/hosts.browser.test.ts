// Shaders written for other hosts than Shadertoy.
import { DataTexture, Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { levels, tab, toy } from '../../../tests/support/shadertoy.ts'

const whole = (declarations, color) => `${declarations}\nvoid main() { gl_FragColor = vec4(${color}); }`

function warnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  return warn.mock.calls
}

/** The third frame of a picture of 20 by 10, at the time 7, two seconds after the frame before. */
const thirdFrame = (material) =>
  [4, 5, 7].map((time) => levels(material, { time, width: 20, height: 10, x: 15 })).at(-1)

test.each([
  ['float', 'u_time fGlobalTime TIME elapsedTime u_elapsed_time', '@', 7],
  ['float', 'u_delta u_deltaTime uTimeDelta fFrameTime TIMEDELTA', '@', 2],
  ['int', 'u_frame frameCount u_frame_count FRAMEINDEX', '@', 2],
  ['float', 'u_frameRate fps', '10. * @', 5],
  ['float', 'u_aspect aspectRatio', '@', 2],
  ['float', 'u_pixelDensity uPixelRatio', '@', 1],
  ['vec2', 'u_resolution v2Resolution RENDERSIZE u_res screenSize uViewportSize', '@.x + @.y', 30],
  ['vec2', 'u_mouse mousePosition u_mousePos', '@.x', 10],
  ['vec2', 'surfaceSize', '10. * @.x + @.y', 21],
  ['vec4', 'u_date DATE', '@.x - 2000.', new Date().getFullYear() - 2000],
])('a %s called any of %s is set', (type, names, reading, level) => {
  const each = names.split(' ')
  const matches = each.map((name) => `abs(float(${reading.replaceAll('@', name)}) - ${level}.) < .01`)
  const material = toy(whole(`uniform ${type} ${each.join()};`, matches.join(' && ')))
  expect([material.errors, thirdFrame(material)]).toEqual([[], [255, 255, 255, 255]])
})

test.each(
  Object.entries({
    'GLSL Sandbox': whole(
      'uniform sampler2D backbuffer; uniform float time; varying vec2 surfacePosition;',
      'texture2D(backbuffer, vec2(.5)).r + time / 80., surfacePosition.x - .15, .6, 1',
    ),
    twigl: whole(
      'uniform vec2 r, m; uniform float t, f; uniform sampler2D b;',
      'texture2D(b, m).r + t / 80., r.x / 50., m.x + f / 20., 1',
    ),
    Bonzomatic: `#version 410 core
      uniform float fGlobalTime;
      uniform vec2 v2Resolution;
      uniform sampler1D texFFT, texFFTSmoothed;
      uniform sampler2D texPreviousFrame, texNoise;
      layout(location = 0) out vec4 out_color;
      void main() {
        float before = texture(texPreviousFrame, gl_FragCoord.xy / v2Resolution).r;
        out_color = vec4(before + fGlobalTime / 80, v2Resolution.x / 50, texture(texFFT, 0.1).r > 0 ? .6 : 0, 1);
      }`,
    KodeLife: `#version 150
      uniform float time;
      uniform vec3 spectrum;
      uniform sampler2D texture0, prevFrame;
      in VertexData
      {
        vec4 v_position;
        vec3 v_normal;
        vec2 v_texcoord;
      } inData;
      out vec4 fragColor;
      void main() {
        float before = texture(prevFrame, inData.v_texcoord).r;
        fragColor = vec4(before + time / 80, inData.v_position.x - .15, .6 * inData.v_normal.z, 1);
      }`,
    ISF: `/*{ "INPUTS": [
      { "NAME": "tint", "TYPE": "color", "DEFAULT": [0, 0, 0.6, 1] },
      { "NAME": "steps", "TYPE": "long", "DEFAULT": 35 }
    ] }*/${whole('', 'TIME / float(steps), isf_FragNormCoord.x * RENDERSIZE.x / 38.75, tint.b, 1')}`,
  }),
)('runs a shader for %s', (host, source) => {
  const warned = warnings()
  const material = toy(source)
  const found = thirdFrame(material)
  expect(material.errors).toEqual([])
  expect(found).toEqual([51, 102, 153, 255])
  expect(warned.join()).toMatch(host === 'Bonzomatic' ? /^[^\n]*texFFT is sound[^\n]*$/ : /^$/)
})

test("a mistake in a shader that reads its last frame is the Image's", () => {
  const material = toy(whole('uniform sampler2D backbuffer;', 'texture2D(backbuffer, oops)'))
  levels(material)
  expect(material.errors).toMatchObject([{ source: 'Image', line: 2 }])
})

test("glslViewer's u_tex0 reads the first channel, and has its size", () => {
  const texture = Object.assign(new DataTexture(new Uint8Array(12).fill(51), 3, 1), { needsUpdate: true })
  const declarations = 'uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution;'
  const material = toy(whole(declarations, 'texture2D(u_tex0, vec2(0)).r, u_tex0Resolution / 255., 1'), {
    channels: [texture],
  })
  expect(levels(material)).toEqual([51, 3, 1, 255])
})

test('one warning names each uniform that is read and that nothing sets', () => {
  const warned = warnings()
  const declarations =
    'uniform vec3 u_camera, unread, given; uniform float kept = 1.; uniform float t; uniform sampler2D u_tex0;'
  const material = toy(whole(declarations, 'u_camera + given * kept + t, texture2D(u_tex0, vec2(0))'), {
    uniforms: { given: [1, 0, 0] },
  })
  for (const time of [1, 2]) expect(levels(material, { time })).toEqual([255, 0, 0, 255])
  expect(warned.map(([text]) => text.match(/(?<=the uniform )\w+/g))).toEqual([['u_camera', 't', 'u_tex0']])
})

test('a value that is taken out of the options goes back to 0', () => {
  warnings()
  const material = toy(`uniform float gain; uniform vec3 tints[1];${tab('gain, tints[0]')}`, {
    uniforms: { gain: 1, tints: [[1, 1, 1]] },
  })
  expect(levels(material)).toEqual([255, 255, 255, 255])
  material.options = {}
  expect(levels(material)).toEqual([0, 0, 0, 255])
})

test('values put in `uniforms` reach every tab, before the first draw or after it', () => {
  warnings()
  const material = toy({
    common: 'uniform float late;',
    bufferA: tab('late, list[1].x, 0, 0'),
    image: tab('texture(iChannel0, uv).rg, list[0].x, 1'),
  })
  const list = [new Vector3(0.6), new Vector3(0.2)]
  material.uniforms.list = { value: list }
  expect(levels(material)).toEqual([0, 51, 153, 255])
  material.uniforms.late.value = 0.2
  list[1].x = 0.4
  material.options = {}
  expect(levels(material)).toEqual([51, 102, 153, 255])
})
