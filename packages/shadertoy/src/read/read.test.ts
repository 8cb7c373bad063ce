import { cleanSource, isolate, print, tokenize } from '@raymarch-kit/glsl'
import { ValueError } from '@raymarch-kit/scene'
import { expect, test } from 'vitest'
import { PASTES } from '../../../../tests/support/pastes.ts'
import { dice } from '../../../../tests/support/random.ts'
import { assemble } from '../glsl/assemble.ts'
import { passesOf } from './project.ts'
import { readSource } from './read-source.ts'
import { wire } from './wire.ts'

const CODE = 'void mainImage(out vec4 o, in vec2 p) { o = texture(iChannel0, p); }'
const SETTINGS = { extras: new Map(), alpha: false, isPhone: false }
const sample = () => ({
  info: { name: 'Sample' },
  renderpass: [
    {
      type: 'image',
      code: CODE,
      outputs: [{ id: 37 }],
      inputs: [
        { channel: 0, ctype: 'buffer', id: 258, sampler: { filter: 'linear', vflip: 'true' } },
        { channel: 1, ctype: 'cubemap', id: 41 },
        { channel: 2, ctype: 'texture', id: 41, src: '/a/b.png' },
      ],
    },
    { type: 'buffer', name: 'Buf B', code: CODE, inputs: [], outputs: [{ id: 258 }] },
  ],
})

function build(source, options = {}) {
  const project = readSource(source)
  const wiring = wire(project, options)
  return passesOf(project).map((pass) => assemble(project, pass, wiring.get(pass), SETTINGS))
}

test('an export reads the same in every wrapping', () => {
  const project = readSource(sample())
  expect(project.tabs.image.inputs).toMatchObject([
    { name: 'bufferB', sampler: { filter: 'linear', vflip: true } },
    { name: 'cubeA' },
    { kind: 'texture' },
  ])
  const text = JSON.stringify({ Shader: sample() }, null, 2)
  const pasted = [
    text,
    `// From the site\n${text.replaceAll('"buffer"', '" Buffer"')}`,
    `\ufeff ${text.replaceAll('\n', '\r\n')}\r\n`,
    `\`\`\`json\n${text}\n\`\`\`\n`,
    text.replaceAll(' ', '\u00a0'),
  ]
  for (const source of [{ Shader: sample() }, [sample()], { shaders: [sample()] }, ...pasted])
    expect(readSource(source)).toEqual(project)
})

test.each(Object.entries(PASTES))('an export with %s reads as the clean one', (_, paste) => {
  expect(readSource(paste(JSON.stringify({ Shader: sample() }, null, 2)))).toEqual(readSource(sample()))
})

test("tabs may have the site's titles", () => {
  expect(passesOf(readSource({ Image: CODE, 'Cube A': CODE, 'Buffer C': CODE, 'Buf A': CODE, bufferD: ' ' }))).toEqual([
    'bufferA',
    'bufferC',
    'cubeA',
    'image',
  ])
})

test.each(
  [
    [undefined, {}, 'source: expected GLSL, an object of tabs or a Shadertoy export, got undefined'],
    ['', {}, 'Image: it defines neither mainImage() nor main()'],
    ['// void mainImage()', {}, 'neither mainImage() nor main()'],
    [' '.repeat(1_000_001), {}, 'the limit is 1000000'],
    [{ Error: 'Shader not found' }, {}, 'Shader not found'],
    [{ Shader: { info: {} } }, {}, 'renderpass: expected a list, got undefined'],
    [{ renderpass: [] }, {}, 'it has no Image tab'],
    [{ renderpass: [{ type: 'image' }] }, {}, 'renderpass[0].code: expected GLSL as text'],
    [
      { renderpass: [{ type: 'image', code: CODE, inputs: [{ channel: 4 }] }] },
      {},
      'renderpass[0].inputs[0].channel: expected 0, 1, 2 or 3, got 4',
    ],
    [[sample(), sample()], {}, 'it holds 2 shaders'],
    [{ image: CODE, bufferE: CODE }, {}, 'got "bufferE"'],
    [CODE, { channels: ['bufferA'] }, 'they read bufferA, but the source has no such tab'],
    [CODE, { channel: ['a.png'] }, 'channel: unknown field; expected one of channels, media, uniforms, alpha'],
    [CODE, null, 'options: expected an object, got null'],
    [CODE, { media: 'a.png' }, 'media: expected an object'],
    [CODE, { channels: [7] }, 'channels[0]: expected a URL'],
    [CODE, { channels: { iChannel4: 'a.png' } }, 'channels.iChannel4: there are only'],
    [
      CODE,
      { channels: [{ src: 'a.png', wrap: 'mirror' }] },
      'channels[0].wrap: expected one of clamp, repeat, got "mirror"',
    ],
  ].map(([source, options, message]) => [message, source, options]),
)('refuses with: %s', (message, source, options) => {
  expect(() => build(source, options)).toThrow(message)
})

/** How it went: any error but a `ValueError` is a crash. */
function attempt(source) {
  try {
    return build(source) && 'built'
  } catch (error) {
    if (error instanceof ValueError) return 'refused'
    throw new Error(`Crashed on ${JSON.stringify(source)}`, { cause: error })
  }
}

test('a damaged export is built or refused, and never crashes', () => {
  const { pick, chance } = dice(7)
  const junk = [
    null,
    undefined,
    0,
    -1,
    257,
    '',
    'buffer',
    'sound',
    'constructor',
    true,
    [],
    [null],
    {},
    { id: {} },
    CODE,
  ]
  const damage = (value) => {
    if (chance(0.03)) return pick(junk)
    if (Array.isArray(value)) return value.flatMap((item) => (chance(0.05) ? [item, item] : [damage(item)]))
    return typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, damage(item)]))
      : value
  }
  const outcomes = Array.from({ length: 1500 }, () => attempt(damage(sample())))
  expect(new Set(outcomes)).toEqual(new Set(['built', 'refused']))
})

test('any run of GLSL words keeps its lines, and never crashes', () => {
  const { pick, between } = dice(11)
  const words = [
    ...'{ } ( ) [ ] ; ; , . = = + ++ ? : # /* */ // \\ 1 2. 1e-3 é \u200b'.split(' '),
    ...'void float int vec3 struct const uniform in out layout precision return for if main x y min texture iTime iChannel0 gl_FragData'.split(
      ' ',
    ),
    '\n',
    '\r\n',
    '\n#if A\n',
    '\n#else\n',
    '\n#endif\n',
    '\n#define ',
    'float x = iTime;',
    'texture(iChannel0,',
    'void f(int x) {',
  ]
  const lineCount = (text) => text.split(/\r\n?|\n/).length
  for (let round = 0; round < 3000; round++) {
    const text = Array.from({ length: between(1, 40) }, () => pick(words)).join(' ')
    const cleaned = cleanSource(text)
    expect(lineCount(cleaned)).toBe(lineCount(text))
    expect(print(tokenize(cleaned))).toBe(cleaned)
    expect(lineCount(isolate(cleaned, 'n_').replace(/^.*\n#line 1\n|\n#undef .*/g, ''))).toBe(lineCount(text) + 1)
    const whole = `#version 330\nvoid ${pick(['main()', 'mainImage(out vec4 o, vec2 p)'])} {}\n${text}`
    expect(lineCount(build(whole)[0].fragmentShader.split('#line 1 7\n')[1])).toBe(lineCount(whole))
  }
})

test('a place is wrapped inside another, and a chain of macros passes the time on', () => {
  const [{ fragmentShader }] = build(
    '#define B A\n#define A iTime\nfloat t = B;\n' + CODE.replace(', p)', ', texture(iChannel1, f(p, t)).xy, 1.)'),
  )
  const code = fragmentShader.replaceAll(' ', '')
  expect(code).toContain('texture(iChannel0,rmToyFlat(texture(iChannel1,rmToyFlat(f(p,t))).xy),1.)')
  expect(code).toContain('floatt;voidrmToyStart0(){t=B;}')
})

test('deep nesting is left to the driver', () => {
  expect(attempt(`#version 330\nvoid main() { float a = ${'(-'.repeat(50_000)}; }`)).toBe('built')
})
