import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compact } from '../../tools/glsl-plugin.ts'

const tokensOf = (source) => source.replaceAll(/\/\/.*/g, '').match(/#.*|[\w.]+|\+\+|--|&&|\|\||(?:<<|>>|\S)=?/g)

test("the published build drops the tracer's spaces, and keeps its tokens", () => {
  const sources = globSync('packages/{compiler,raymarch}/src/glsl/**/*.glsl').map((path) => readFileSync(path, 'utf8'))
  expect(sources.length).toBeGreaterThan(20)
  for (const source of [...sources, 'a = b - -c + ++d;\n#define e (f + g)\n'])
    expect(tokensOf(compact(source))).toEqual(tokensOf(source))
  expect(compact('  float a = b + 1.0; // why\n')).toBe('float a=b+1.0;\n')
})
