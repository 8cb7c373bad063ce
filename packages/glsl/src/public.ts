// The entry `raymarch-kit/glsl`.
import { CORE_FILES } from './core-blocks.ts'
import { addBlocks, createLibrary, type Library } from './library.ts'
import { NODE_FILES } from './node-blocks.ts'
import { RARE_FILES } from './rare-blocks.ts'

const EXTRA_FILES = import.meta.glob<string>('./extra-blocks/*/*.glsl', { eager: true, import: 'default' })

let library: Library | undefined

/** Puts the building blocks that `source` calls in front of it, each once, keeping its line numbers. */
export function withBlocks(source: string): string {
  library ??= createLibrary(Object.values({ ...CORE_FILES, ...NODE_FILES, ...RARE_FILES, ...EXTRA_FILES }))
  return addBlocks(source, library)
}
