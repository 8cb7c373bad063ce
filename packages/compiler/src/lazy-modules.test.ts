import { RARE_FILES } from '@raymarch-kit/glsl'
import { expect, test } from 'vitest'
import { CALLS_RARE_BLOCK } from './lazy-modules.ts'

test('calling any of the rare blocks fetches them', () => {
  const names = Object.values(RARE_FILES).flatMap((file) => file.match(/(?<=^\w+ )rm\w+(?=\()/gm))
  expect(names).toContain('rmNoise')
  expect(names.filter((name) => !CALLS_RARE_BLOCK.test(name))).toEqual([])
})
