// A look is a GLSL file and a line in `LOOKS`. For each hook that it lists, it defines `rm`, its name and the hook's.
import { blockName } from '@raymarch-kit/scene'
import coat from '../glsl/looks/coat.glsl'
import film from '../glsl/looks/film.glsl'
import glass from '../glsl/looks/glass.glsl'
import glow from '../glsl/looks/glow.glsl'
import mirror from '../glsl/looks/mirror.glsl'
import mottle from '../glsl/looks/mottle.glsl'
import room from '../glsl/looks/room.glsl'
import wax from '../glsl/looks/wax.glsl'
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

interface Look {
  readonly source: string
  /** It is in the shaders of programs that have any of these features. */
  readonly features: readonly string[]
  readonly hooks: readonly (keyof typeof HOOKS)[]
}

/** Each hook calls them in this order. */
const LOOKS: Record<string, Look> = {
  mottle: { source: mottle, features: ['MOTTLED'], hooks: ['Paint'] },
  film: { source: film, features: ['IRIDESCENCE'], hooks: ['Finish'] },
  mirror: { source: mirror, features: ['MIRRORS'], hooks: ['Finish'] },
  coat: { source: coat, features: ['STUDIO', 'ENVIRONMENT_MAP', 'IRIDESCENCE'], hooks: ['Finish'] },
  wax: { source: wax, features: ['TRANSLUCENCY'], hooks: ['Light'] },
  glass: { source: glass, features: ['GLASS'], hooks: ['Arrive', 'Finish', 'Light'] },
  room: { source: room, features: ['STUDIO', 'ENVIRONMENT_MAP'], hooks: ['Arrive', 'Finish'] },
  glow: { source: glow, features: ['GLOW'], hooks: ['Develop'] },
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
  return [...used.map(([, { source }]) => source), ...dispatchers].join('\n')
}
