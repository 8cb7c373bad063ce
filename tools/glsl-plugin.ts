import type { Plugin } from 'vite'

/** The tracer, which every app ships. Blocks and presets keep their layout, since users read and export those. */
const TRACER = /(?:compiler|raymarch)\/src\/glsl\//

const withoutComments = (source: string): string => source.replaceAll(/^ *\/\/.*\n| +\/\/.*$/gm, '')

/** Drops every space that parts no two tokens. Directives keep theirs. */
export function compact(source: string): string {
  const tighten = (line: string): string =>
    line.replaceAll(/(\S?) +(?=(\S?))/g, (_, before: string, after: string) =>
      /\w\w|\+\+|--/.test(before + after) ? `${before} ` : before,
    )
  return withoutComments(source)
    .replaceAll(/^[^#\n].*/gm, tighten)
    .replaceAll('\n\n', '\n')
}

/** Imports a `.glsl` file as its text. The published build is `lean`: it drops what users would only download. */
export function glsl({ lean = false } = {}): Plugin {
  return {
    name: 'glsl',
    transform: {
      filter: { id: /\.glsl$/ },
      handler: (source, id) => {
        const text = lean ? (TRACER.test(id) ? compact : withoutComments)(source) : source
        return { code: `export default ${JSON.stringify(text)}`, map: null, moduleType: 'js' }
      },
    },
  }
}
