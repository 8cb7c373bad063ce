import { addBlocks, createLibrary, type Library } from './library.ts'

/** What any scene's shader may call. These are in every app's bundle, so the rest are kept in other folders. */
export const CORE_FILES: Record<string, string> = import.meta.glob<string>('./blocks/*/*.glsl', {
  eager: true,
  import: 'default',
})

let library: Library | undefined

const coreLibrary = (): Library => (library ??= createLibrary(Object.values(CORE_FILES)))

const added = /* @__PURE__ */ new Set<readonly string[]>()

/** Lets `withBlocks` find what these files define. */
export function addBlockFiles(files: readonly string[]): void {
  if (added.has(files)) return
  added.add(files)
  library = new Map([...coreLibrary(), ...createLibrary(files)])
}

/** The kit's own `withBlocks`, which knows only the core blocks and those that were added. */
export function withBlocks(source: string): string {
  return addBlocks(source, coreLibrary())
}
