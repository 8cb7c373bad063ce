import { type Constants, generateShaders } from '@raymarch-kit/compiler'
import { Pass, type ShaderSet } from '@raymarch-kit/gpu'
import type { PrunePass } from './CrowdLists.ts'
import type { EffectShaders } from './effects/Effects.ts'
import type { LiveScene } from './LiveScene.ts'
import type { Picker, PickPass } from './pick/Picker.ts'
import { areSameConstants } from './ProgramValues.ts'
import { pictureShader, createTilePasses, type TilePasses } from './tile-passes.ts'

/** What a set of shaders is made from, besides its constants. */
export interface ShaderRecipe {
  /** The program's structure key. */
  readonly structure: string
  readonly toneMap: string | undefined
  readonly picker: Picker | undefined
  /** That of the material's own shader. */
  readonly main: string
  readonly effects?: EffectShaders
}

/** The passes that draw scenes of one structure, and the scene that they are drawing. */
export interface TracerShaders extends ShaderSet {
  live: LiveScene
  readonly recipe: ShaderRecipe
  readonly traceShader: string
  readonly tiles: TilePasses
  readonly prune?: PrunePass
  readonly pick?: PickPass
}

export function createTracerShaders(live: LiveScene, recipe: ShaderRecipe): TracerShaders {
  const { program, bindings, constants } = live
  const generated = generateShaders({ ...program, ...recipe.effects?.program }, { constants, toneMap: recipe.toneMap })
  const { traceShader, pruneShader, surfaceSource } = generated
  const tiles = createTilePasses(generated, Boolean(program.features.FILLED_CHECKERS))
  const prune = pruneShader ? new Pass(pruneShader) : undefined
  const pick = recipe.picker?.createPass(surfaceSource)
  return {
    live,
    recipe,
    traceShader,
    tiles,
    prune,
    pick,
    fragmentShader: pictureShader(recipe.main),
    materials: [
      tiles.trace,
      tiles.paint,
      tiles.classify,
      tiles.fill,
      tiles.resolve,
      prune,
      pick,
      ...(recipe.effects?.passes ?? []),
    ].filter((pass) => pass !== undefined),
    sources: bindings.userNodes.map(({ path, values }, index) => ({
      name: `${path}.code`,
      text: values.code.input as string,
      prefix: program.userCode[index].prefix,
    })),
  }
}

/**
 * Finds shaders among `known` that can draw a scene, and the constants that they have or that new ones should have.
 * A new structure has its fixed values compiled in. Once one of them changes, they all stay live for that structure, so
 * dragging a slider costs one compile at most.
 */
export function chooseShaders(
  known: readonly (TracerShaders | undefined)[],
  { structure, toneMap, picker }: ShaderRecipe,
  constants: Constants,
): { reusable?: TracerShaders; constants?: Constants } {
  const alike = known
    .filter((shaders) => shaders !== undefined)
    .filter(({ recipe }) => recipe.structure === structure && recipe.toneMap === toneMap && !recipe.picker === !picker)
  if (alike.length === 0) return { constants }
  const reusable = alike.find(({ live }) => !live.constants || areSameConstants(live.constants, constants))
  return { reusable, constants: reusable?.live.constants }
}
