// Every look, as one module to fetch. A look is a GLSL file and a line here, and a new field takes a line in
// look-fields.ts. For each hook that it lists, it defines `rm`, its name and the hook's.
import coat from '../glsl/looks/coat.glsl'
import fanning from '../glsl/looks/fanning.glsl'
import film from '../glsl/looks/film.glsl'
import glass from '../glsl/looks/glass.glsl'
import glow from '../glsl/looks/glow.glsl'
import mirror from '../glsl/looks/mirror.glsl'
import mottleShare from '../glsl/looks/mottle-share.glsl'
import mottle from '../glsl/looks/mottle.glsl'
import room from '../glsl/looks/room.glsl'
import studio from '../glsl/looks/studio.glsl'
import wax from '../glsl/looks/wax.glsl'
import type { Program } from '../program/Program.ts'
import type { Hook } from './looks.ts'

export { mottleShare }

export interface Look {
  readonly source: string
  readonly isUsed: (features: Program['features']) => unknown
  readonly hooks: readonly Hook[]
}

/** Each hook calls them in this order. */
export const LOOKS: Readonly<Record<string, Look>> = {
  studio: { source: studio, isUsed: (has) => has.STUDIO, hooks: ['Environment'] },
  mottle: { source: `${mottleShare}${mottle}`, isUsed: (has) => has.MOTTLED, hooks: ['Paint'] },
  film: { source: film, isUsed: (has) => has.IRIDESCENCE, hooks: ['Finish'] },
  mirror: { source: mirror, isUsed: (has) => has.MIRRORS, hooks: ['Finish'] },
  coat: { source: coat, isUsed: (has) => has.STUDIO || has.ENVIRONMENT_MAP || has.IRIDESCENCE, hooks: ['Finish'] },
  wax: { source: wax, isUsed: (has) => has.TRANSLUCENCY, hooks: ['Light'] },
  glass: { source: glass, isUsed: (has) => has.GLASS, hooks: ['Arrive', 'Finish', 'Light'] },
  room: { source: room, isUsed: (has) => has.STUDIO || has.ENVIRONMENT_MAP, hooks: ['Arrive', 'Finish'] },
  fanning: { source: fanning, isUsed: (has) => has.PAINTS && (has.MIRRORS || has.GLASS), hooks: ['Finish'] },
  glow: { source: glow, isUsed: (has) => has.GLOW, hooks: ['Develop'] },
}
