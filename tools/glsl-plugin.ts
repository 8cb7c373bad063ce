import type { Plugin } from 'vite'
import { compact, withoutComments } from './compact-glsl.ts'

/** The tracer, which every app ships. Blocks and presets keep their layout, since users read and export those. */
const TRACER = /(?:compiler|raymarch)\/src\/glsl\//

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
