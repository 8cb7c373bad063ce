import type { Token } from '@raymarch-kit/glsl'
import type { Inputs } from '../read/project.ts'

/** Wraps the place in `texture(iChannel0, place)`, for each channel of unknown kind. Says whether there is any. */
export function acceptAnyPlace(tokens: Token[], inputs: Inputs): boolean {
  const unknown = inputs.flatMap((input, index) => (input?.kind === 'unknown' ? [`iChannel${index}`] : []))
  // The depth of brackets at which each place that is still open began.
  const open: number[] = []
  let depth = 0
  tokens.forEach((token, at) => {
    const { text } = token
    if ((text === ',' || text === ')') && open.at(-1) === depth) {
      token.before += ')'
      open.pop()
    }
    depth += Number(text === '(') - Number(text === ')')
    if (text === ',' && unknown.includes(tokens[at - 1]?.text) && /^texture(?:Lod)?$/.test(tokens[at - 3]?.text)) {
      tokens[at + 1].before += ' rmToyFlat('
      open.push(depth)
    }
  })
  return unknown.length > 0
}
