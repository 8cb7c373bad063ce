import { readFileSync, globSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkExpansion, cleanSource } from './index.ts'

const levels = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1, at)).join('\n')
const using = (expression) => `\nvoid main() { float x = ${expression}; }`
const macros = (count) => `#define A0 x\n${levels(count, (n, m) => `#define A${n} (A${m}+A${m})`)}`
const tree = (n, m) => `float f${n}(float x) { return f${m}(x) + f${m}(x + 1.); }`
const LEAF = 'float f0(float x) { return sin(x); }\n'

const GROWING = {
  'plain macros': (n) => macros(n) + using(`A${n}`),
  'macros that come to nothing': (n) => `#define A0\n${levels(n, (n, m) => `#define A${n} A${m} A${m}`)}\nA${n}`,
  'macros with parameters': (n) =>
    `#define A0(x) x\n${levels(n, (n, m) => `#define A${n}(x) A${m}(x+x)`)}${using(`A${n}(x)`)}`,
  'nested calls': (n) => `#define D(x) (x+x)${using(`${'D('.repeat(n)}x${')'.repeat(n)}`)}`,
  'a macro under another name': (n) => `#define D(x) (x+x)\n#define E D${using(`${'E('.repeat(n)}x${')'.repeat(n)}`)}`,
  'a macro as an argument': (n) =>
    `#define D(x) (x+x)\n#define ON(f, x) f(x)${using(`${'ON(D, '.repeat(n)}x${')'.repeat(n)}`)}`,
  'an argument that is dropped': (n) => `${macros(n)}\n#define DROP(x) 1.${using(`DROP(A${n})`)}`,
  'an #if': (n) => `${macros(n)}\n#if A${n}\n#endif`,
  'an #elif': (n) => `${macros(n)}\n#if 0\n#elif(A${n})\n#endif`,
  'the first of two definitions': (n) =>
    `${macros(n)}\n#if 1\n#define B A${n}\n#else\n#define B 1.\n#endif${using('B')}`,
  'macros over several lines': (n) => macros(n).replaceAll('+', ' /* \r\n */ + \\\r\n') + using(`A${n}`),
  functions: (n) => LEAF + levels(n, tree) + using(`f${n}(1.)`),
  'functions defined after their callers': (n) =>
    levels(n + 1, (_, m) => `float f${m}(float x);`) + levels(n, tree).split('\n').reverse().join('\n') + LEAF,
  'functions that a macro defines': (n) =>
    `${LEAF}#define F(a, b) float a(float x) { return b(x) + b(-x); }\n${levels(n, (n, m) => `F(f${n}, f${m})`)}`,
}

test.each(Object.entries(GROWING))('doubling by %s passes at 8 levels, and is refused at 24 and 200', (_, source) => {
  expect(() => checkExpansion(source(8), 'Image')).not.toThrow()
  expect(() => checkExpansion(source(24), 'Image')).toThrow(/^Image: .* the limit of \d+ tokens$/)
  expect(() => cleanSource(source(200), 'shapes[0].code')).toThrow(/^shapes\[0\]\.code: .* limit/)
})

test.each(
  Object.entries({
    'a large macro that is never used': `${macros(40)}\n#ifdef A40\n#endif\n// A40\n/* A40 */`,
    'macros that name themselves': `#define a (a + b)\n#define b (a + b)${using('a + b')}`,
    'a macro that names itself, passed along': `#define t (t + t)\n#define F(x) x${using(`${'F('.repeat(30)}t${')'.repeat(30)}`)}`,
    'deep nesting that does not double': `#define U(a, b) min(a, b)${using(`${'U(x, '.repeat(100)}x${')'.repeat(100)}`)}`,
    'a macro that is defined again and again': levels(3000, (n) => `#undef V\n#define V ${n}.\nfloat v${n} = V;`),
    'a long chain of calls': LEAF + levels(10_000, (n, m) => `float f${n}(float x) { return f${m}(x); }`),
    'a long chain of calls, callers first': levels(10_000, (n, m) => `float f${m}(float x) { return f${n}(x); }`),
    'a prototype after a small function': `${LEAF}float f10(float x);\n${levels(10, tree)}${using('f10(x) + f10(x)')}`,
    'every building block': globSync('packages/glsl/src/*blocks/*/*.glsl')
      .map((path) => readFileSync(path, 'utf8'))
      .join('\n'),
  }),
)('%s passes', (_, source) => {
  expect(source.length).toBeGreaterThan(50)
  expect(() => checkExpansion(source, 'Image')).not.toThrow()
})
