import type { Program } from '@raymarch-kit/compiler'
import { Pass, type ShaderSet } from '@raymarch-kit/gpu'
import type { PrunePass } from './CrowdLists.ts'
import type { LiveScene } from './LiveScene.ts'
import type { Picker, PickPass } from './pick/Picker.ts'
import { composeShader, createTilePasses, type TilePasses } from './tile-passes.ts'

/** The passes that draw scenes of one structure, and the scene that they are drawing. */
export interface TracerShaders extends ShaderSet {
  live: LiveScene
  readonly tiles: TilePasses
  readonly prune?: PrunePass
  readonly pick?: PickPass
}

/** `main` is that of the material's own shader. */
export function createTracerShaders(live: LiveScene, picker: Picker | undefined, main: string): TracerShaders {
  const { program } = live
  const tiles = createTilePasses(program)
  const prune = program.pruneShader ? new Pass(program.pruneShader) : undefined
  const pick = picker?.createPass(program)
  return {
    live,
    tiles,
    prune,
    pick,
    fragmentShader: composeShader(main),
    materials: [tiles.trace, tiles.classify, tiles.smooth, prune, pick].filter((pass) => pass !== undefined),
    sources: program.userParts.map(({ path, text, prefix }) => ({ name: `${path}.code`, text, prefix })),
  }
}

export function canDraw({ live, pick }: TracerShaders, program: Program, picker: Picker | undefined): boolean {
  return live.program.traceShader === program.traceShader && !pick === !picker
}
