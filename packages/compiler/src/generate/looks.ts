// Lets the looks of look-sources.ts into the tracer.
import { blockName } from '@raymarch-kit/scene'
import { airCompiler } from '../air/lazy-air.ts'
import { lookSources } from '../lazy-modules.ts'
import type { Program } from '../program/Program.ts'
import type { Expressions } from './expressions.ts'
import { lightLooksOf } from './lights.ts'
import type { Look } from './look-sources.ts'

/** Where the tracer lets looks in, in the order that a ray meets them, and the parameters of each. */
const HOOKS = {
  /** A ray has been marched, to a surface or to the sky. */
  Travel: ['inout RmPath path', 'inout RmHit hit'],
  /** A ray has reached a surface. */
  Arrive: ['inout RmPath path'],
  /** Changes the surface's own values. */
  Paint: ['inout RmSurface surface', 'vec3 p', 'float patchRadius'],
  /** Says what the surface does with light. */
  Finish: ['inout RmFinish finish', 'inout RmPath path', 'RmSurface surface', 'RmPoint point', 'RmHit hit', 'vec3 p'],
  /** Changes a light on its way to a surface. */
  Lamp: ['inout RmLight light', 'vec3 p'],
  /** Changes how much of one light the paint takes. */
  Light: ['inout vec3 diffuse', 'RmLight light', 'RmSurface surface', 'RmPoint point', 'vec3 p', 'float lit'],
  /** Changes what a surface sends back of one light, of which the share `direct` falls on it. */
  Reflect: ['inout vec3 diffuse', 'inout vec3 highlight', 'RmLight light', 'RmPoint point', 'float direct'],
  /** All the light on a surface is known. */
  Gather: ['inout RmLighting lighting', 'inout RmFinish finish', 'inout RmPath path', 'RmPoint point'],
  /** Changes what a ray sees when it meets nothing. `blur` is about the angle that it is smeared over. */
  Environment: ['inout vec3 light', 'vec3 ray', 'float blur'],
  /** A path that may have bounced has ended. What is left of `through` then takes the sky or the room. */
  Leave: ['inout RmPath path', 'vec3 firstDirection', 'inout float hasFinePaint'],
  /** Adds to a sample after tone mapping. */
  Develop: ['inout vec3 light', 'inout float haze', 'float halo'],
}

export type Hook = keyof typeof HOOKS

/** The looks that a program uses, and for each hook a function `rmLooks…` that calls them. A material may add its own. */
export function writeLooks(program: Program & { addedLooks?: Record<string, Look> }, inputs: Expressions): string {
  // A scene that uses a look has fetched them.
  const looks = {
    ...(lookSources.isLoaded && lookSources.exports.LOOKS),
    ...lightLooksOf(program),
    ...program.addedLooks,
  }
  const used: [string, { source: string; hooks: readonly Hook[] }][] = Object.entries(looks).filter(([, { isUsed }]) =>
    isUsed(program.features),
  )
  if (program.air) used.push(['air', airCompiler.exports.airLook(program, inputs)])
  const dispatchers = Object.entries(HOOKS).map(([hook, parameters]) => {
    const args = parameters.map((parameter) => parameter.split(' ').at(-1)).join(', ')
    const calls = used.flatMap(([name, { hooks }]) =>
      hooks.includes(hook as Hook) ? `  ${blockName(name)}${hook}(${args});\n` : [],
    )
    return `void rmLooks${hook}(${parameters.join(', ')}) {\n${calls.join('')}}\n`
  })
  return [...used.map(([, { source }]) => source), ...dispatchers].join('\n')
}
