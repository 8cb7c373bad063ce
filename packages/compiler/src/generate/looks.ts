// A look is a GLSL file, a line in look-sources.ts and one in `LOOKS`, and its field in `LOOK_FIELDS`. For each hook
// that it lists, it defines `rm`, its name and the hook's.
import { blockName } from '@raymarch-kit/scene'
import { lookSources } from '../lazy-modules.ts'
import type { Program } from '../program/Program.ts'

/** Where the tracer lets looks in, in the order that a ray meets them, and the parameters of each. */
const HOOKS = {
  /** A ray has reached a surface. */
  Arrive: ['inout RmPath path'],
  /** Changes the surface's own values. */
  Paint: ['inout RmSurface surface', 'vec3 p', 'float patchRadius'],
  /** Says what the surface does with light. */
  Finish: ['inout RmFinish finish', 'inout RmPath path', 'RmSurface surface', 'RmPoint point', 'RmHit hit', 'vec3 p'],
  /** Changes how much of one light the paint takes. */
  Light: ['inout vec3 diffuse', 'RmLight light', 'RmSurface surface', 'RmPoint point', 'vec3 p', 'float lit'],
  /** Adds to a sample after tone mapping. */
  Develop: ['inout vec3 light', 'inout float haze', 'float halo'],
}

type LookName = keyof typeof lookSources.exports

interface Look {
  /** It is in the shaders of programs that have any of these features. */
  readonly features: readonly string[]
  readonly hooks: readonly (keyof typeof HOOKS)[]
}

/** Each hook calls them in this order. */
const LOOKS: Record<LookName, Look> = {
  mottle: { features: ['MOTTLED'], hooks: ['Paint'] },
  film: { features: ['IRIDESCENCE'], hooks: ['Finish'] },
  mirror: { features: ['MIRRORS'], hooks: ['Finish'] },
  coat: { features: ['STUDIO', 'ENVIRONMENT_MAP', 'IRIDESCENCE'], hooks: ['Finish'] },
  wax: { features: ['TRANSLUCENCY'], hooks: ['Light'] },
  glass: { features: ['GLASS'], hooks: ['Arrive', 'Finish', 'Light'] },
  room: { features: ['STUDIO', 'ENVIRONMENT_MAP'], hooks: ['Arrive', 'Finish'] },
  glow: { features: ['GLOW'], hooks: ['Develop'] },
}

/** The looks that a program uses, and for each hook a function `rmLooks…` that calls them. */
export function writeLooks({ features }: Program): string {
  const used = Object.entries(LOOKS).filter(([, look]) => look.features.some((name) => features[name]))
  const dispatchers = Object.entries(HOOKS).map(([hook, parameters]) => {
    const args = parameters.map((parameter) => parameter.split(' ').at(-1)).join(', ')
    const calls = used.flatMap(([name, { hooks }]) =>
      hooks.includes(hook as keyof typeof HOOKS) ? `  ${blockName(name)}${hook}(${args});\n` : [],
    )
    return `void rmLooks${hook}(${parameters.join(', ')}) {\n${calls.join('')}}\n`
  })
  return [...used.map(([name]) => lookSources.exports[name as LookName]), ...dispatchers].join('\n')
}
