// How the code reads its textures.
import type { Token } from '@raymarch-kit/glsl'

interface Lookup {
  name: string
  /** The index of the first token of each argument, and then of the token after the closing bracket. */
  starts: number[]
}

function lookupsIn(tokens: readonly Token[]): Lookup[] {
  const [open, found]: Lookup[][] = [[], []]
  tokens.forEach(({ text }, at) => {
    if (text === '(') open.push({ name: tokens[at - 1]?.text ?? '', starts: [] })
    if (text === '(' || text === ',' || text === ')') open.at(-1)?.starts.push(at + 1)
    const closed = text === ')' ? open.pop() : undefined
    if (closed && /^tex(?:ture|elFetch)/.test(closed.name)) found.push(closed)
  })
  return found
}

/** Lets `texture(sampler, place)` take a place of any size, for each of `samplers`. Says whether there is such a call. */
export function acceptAnyPlace(tokens: Token[], samplers: readonly string[]): boolean {
  const lookups = lookupsIn(tokens).filter(
    ({ name, starts }) =>
      /^texture(?:Lod)?$/.test(name) && starts.length > 2 && samplers.includes(tokens[starts[0]].text),
  )
  for (const { starts } of lookups) {
    tokens[starts[1]].before += ' rmToyFlat('
    tokens[starts[2] - 1].before += ')'
  }
  return lookups.length > 0
}

/** Those of `samplers` whose filter and wrap may matter. The rest are only fetched texel by texel, or not read at all. */
export function filteredSamplers(tokens: readonly Token[], samplers: readonly string[]): Set<string> {
  const filtered = new Set<string>()
  const followed = new Set<Token>()
  // A lookup in a function's or a macro's parameter may be one in any sampler that is passed around.
  let filtersOthers = tokens.some(
    ({ text }, at) =>
      (text.startsWith('texture') && tokens[at + 1].text !== '(') ||
      (text.startsWith('sampler') && samplers.includes(tokens[at + 1].text) && /[,)]/.test(tokens[at + 2].text)),
  )
  for (const { name, starts } of lookupsIn(tokens)) {
    const sampler = tokens[starts[0]]
    const readsTopLevel = tokens[starts[2]]?.text === '0' && starts[3] === starts[2] + 2
    followed.add(sampler)
    if (name === 'textureSize' || (name.startsWith('texelFetch') && readsTopLevel)) continue
    if (samplers.includes(sampler.text)) filtered.add(sampler.text)
    else filtersOthers = true
  }
  for (const token of tokens) {
    if (filtersOthers && samplers.includes(token.text) && !followed.has(token)) filtered.add(token.text)
  }
  return filtered
}
