import { expect, test } from 'vitest'
import { PASTES } from '../../../../tests/support/pastes.ts'
import { cleanSource } from './index.ts'

const CODE = `/* A shader. Use it as:
   1. a background
*/
#define TWICE(x) \\
  (2. * (x))
const float table[] = float[](
7.,
8.,
90.);

float map(vec3 p) {
  return p.x < 1. && p.y
    > 2. ? TWICE(marker) : 0.; // and so on
}`
const squeezed = (text) => text.replace(/\\\n|\s+/g, '')
const lineOf = (text) => text.split(/\r\n?|\n/).findIndex((line) => line.includes('marker'))
const CLEAN =
  '#defineTWICE(x)(2.*(x))constfloattable[]=float[](7.,8.,90.);floatmap(vec3p){returnp.x<1.&&p.y>2.?TWICE(marker):0.;}'
// A number on a line of its own would end the macro for any reader.
const sample = (name) => (name.endsWith('their own') ? CODE.replace('\\\n', '') : CODE)

test.each(
  Object.entries({
    ...PASTES,
    'nothing else': (code) => code,
    'HTML entities': (code) =>
      `<pre><code class="glsl">${code.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</code></pre>`,
    'a script tag': (code) => `<script type="x-shader/x-fragment">\n${code}\n</script>`,
    'two blocks': (code) =>
      `\`\`\`\n${code.replace('\nfloat map', '```\nThen the field:\n```glsl\nfloat map')}\n\`\`\``,
    'a fence in a comment': (code) => `/*\n\`\`\`js\nuse();\n\`\`\`\n*/\n${code}`,
  }),
)('code with %s is the clean code, on the same lines', (name, paste) => {
  const pasted = paste(sample(name))
  const cleaned = cleanSource(pasted)
  expect(squeezed(cleaned)).toBe(CLEAN)
  expect(lineOf(cleaned)).toBe(lineOf(pasted))
})

test.each([
  'float\nmap(vec3 p)\n{ return 0.; }',
  'Main\n{\n}\nFINISH(a)',
  'highp vec3 f(in vec3 p)\n{\n}',
  'const highp float\n  a = 1.;',
  '#define A \\\n  1\n#define B \\\n  in vec2 p',
  '#if 0\nsome notes of the author\n#endif\nvoid f() {}\n#if 0\nand some more notes\n#endif',
  'void f() { bool a = b<code>c; }'.replace('<code>', ' < code > '),
])('%j is left as it is', (code) => expect(cleanSource(code)).toBe(code))

test('two versions of a shader are not chosen between', () => {
  const block = '```glsl\nvoid mainImage(out vec4 o, vec2 p) {}\n```\n'
  expect(() => cleanSource(`${block}Or:\n${block}`, 'Image')).toThrow(/^Image: more than one .* mainImage\(\)/)
})
