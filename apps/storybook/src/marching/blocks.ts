import { blockSource } from '../shell/block-source.ts'

/** The GLSL of some of the kit's building blocks, for a lesson whose scene hides the step that it teaches. */
export function blocks(...names: string[]): string {
  const sources = names.map((name) => {
    const source = blockSource(name)
    if (!source) throw new Error(`There is no building block named ${name}`)
    return source.trim()
  })
  return sources.join('\n\n')
}
