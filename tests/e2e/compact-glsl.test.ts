import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compact, withoutComments } from '../../tools/compact-glsl.ts'

const TOKEN = /#.*|(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?u?|\.?\w+|\+\+|--|&&|\|\||(?:<<|>>|\S)=?/g
const spelledPlainly = (token) => (/^\d*\.\d*$/.test(token) ? `${Number(token)}f` : token)
const tokensOf = (source) => source.match(TOKEN)?.map(spelledPlainly) ?? []
const endsOfFunctions = /^\}$/m

test("the published build changes nothing of the tracer but its locals' names, and keeps those apart", () => {
  const sources = globSync('packages/{compiler,raymarch}/src/glsl/**/*.glsl').map((path) => readFileSync(path, 'utf8'))
  expect(sources.length).toBeGreaterThan(20)
  for (const source of [...sources, 'a = b - -c + ++d;\n#define e (f + g)\n']) {
    const compacted = tokensOf(compact(source))
    for (const part of withoutComments(source).split(endsOfFunctions)) {
      const before = tokensOf(`${part}}`)
      const after = compacted.splice(0, before.length)
      const changes = after.map((token, at) => [before[at], token, before[at + 1]]).filter(([old, now]) => old !== now)
      expect(changes.filter(([old, , next]) => !/^(?!rm[A-Z]|RM_|gl_)[a-z]\w*$/i.test(old) || next === '(')).toEqual([])
      const renamed = new Map(changes.map(([old, now]) => [old, now]))
      const names = new Set(before.filter((token) => /^[a-z]$/i.test(token) || renamed.has(token)))
      expect(new Set([...names].map((name) => renamed.get(name) ?? name)).size).toBe(names.size)
    }
    expect(compacted).toEqual([])
  }
})

test('members, globals and calls keep their names', () => {
  const source = `struct RmHit { float steps; };
float rmTwice(RmHit hit, float steps) { // why
  float half = 0.5 * hit.steps, all = max(half, far), none;
  return steps + all * 1.0;
}
`
  expect(compact(source)).toBe(
    'struct RmHit{float steps;};\nfloat rmTwice(RmHit a,float b){\nfloat c=.5*a.steps,d=max(c,far),e;\nreturn b+d*1.;\n}\n',
  )
})
