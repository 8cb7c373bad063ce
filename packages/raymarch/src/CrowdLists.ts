// The textures that list, for each cell of a crowd's grid, the leaves that matter there.
import { PAGES } from '@raymarch-kit/compiler'
import { ChangeWatch, createTarget, type Pass, prepareTarget } from '@raymarch-kit/gpu'
import { RGBAIntegerFormat, type Texture, UnsignedIntType, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import type { CrowdData, ProgramValues } from './ProgramValues.ts'
import type { FieldUniforms } from './SceneUniforms.ts'

/** As `rmTexelOf` lays them out, in pairs of rows. */
const TEXELS_A_ROW = 1024

/** How shaders read one level of lists, and the masks of the level above it. */
export interface ListUniforms {
  rmCellHeads: Texture
  rmCellPages: Texture
  rmParentMasks: Texture
  rmGridLayout: readonly number[]
}

export type PrunePass = Pass<
  FieldUniforms & ListUniforms & { rmCoarseness: number; rmWritesHeads: boolean; rmParentHeads: Texture }
>

export interface Level {
  heads: WebGLRenderTarget
  /** Pages at the finest level, and masks at the others. */
  lists: WebGLRenderTarget
}

const createTexels = (): WebGLRenderTarget => createTarget({ format: RGBAIntegerFormat, type: UnsignedIntType })
const createLevel = (): Level => ({ heads: createTexels(), lists: createTexels() })

function freeLevel({ heads, lists }: Level): void {
  heads.dispose()
  lists.dispose()
}

function makeRoom(renderer: WebGLRenderer, target: WebGLRenderTarget, texels: number): void {
  const pairs = texels / 2
  prepareTarget(renderer, target, Math.min(pairs, TEXELS_A_ROW), 2 * Math.ceil(pairs / TEXELS_A_ROW))
}

export class CrowdLists {
  /** The first is never drawn into. It stands in where a shader has an integer sampler that it won't read. */
  readonly levels: Level[] = [createLevel()]
  /** For the finest level, once there is a crowd. */
  uniforms?: ListUniforms
  readonly #source = new ChangeWatch()

  /** Makes the lists again if anything that they come from has changed. */
  refresh(renderer: WebGLRenderer, prune: PrunePass | undefined, values: ProgramValues, field: FieldUniforms): void {
    if (!values.crowd) return
    const [{ heads, lists }] = this.levels
    const areGone = [heads, lists].map((target) => prepareTarget(renderer, target)).includes(true)
    const hasChanged = this.#source.changed([field.rmRecords, values.crowdLayout, prune?.id])
    if (areGone || hasChanged) this.uniforms = this.#draw(renderer, prune, values.crowd, field)
  }

  dispose(): void {
    for (const level of this.levels) freeLevel(level)
  }

  /** Each level is made from the one before. Without `prune` there are no lists, and every leaf is asked everywhere. */
  #draw(
    renderer: WebGLRenderer,
    prune: PrunePass | undefined,
    { gridSize: grid }: CrowdData,
    field: FieldUniforms,
  ): ListUniforms {
    const blank = this.levels[0].heads.texture
    let uniforms: ListUniforms = {
      rmCellHeads: blank,
      rmCellPages: blank,
      rmParentMasks: blank,
      rmGridLayout: [0, 0, 0, 0],
    }
    for (const unused of this.levels.splice(grid.levels + 1)) freeLevel(unused)
    for (let depth = 0; prune && depth < grid.levels; depth++) {
      const parent = this.levels[depth]
      const { heads, lists } = (this.levels[depth + 1] ??= createLevel())
      const rmCoarseness = 2 ** (grid.levels - 1 - depth)
      // Places come in pairs along y, and the coarsest level may have an odd number of cells that way.
      const places = grid.blocks * Math.max(2, 8 ** depth)
      const parentPlaces = uniforms.rmGridLayout[3]
      makeRoom(renderer, heads, grid.crowds * places)
      makeRoom(renderer, lists, grid.crowds * places * (rmCoarseness > 1 ? grid.maskTexels : PAGES))
      uniforms = {
        rmCellHeads: heads.texture,
        rmCellPages: lists.texture,
        rmParentMasks: parent.lists.texture,
        rmGridLayout: [grid.crowds * parentPlaces, grid.crowds * places, parentPlaces, places],
      }
      const shared = { ...field, ...uniforms, rmCellPages: blank, rmParentHeads: parent.heads.texture, rmCoarseness }
      prune.draw(renderer, heads, { ...shared, rmWritesHeads: true, rmCellHeads: blank })
      prune.draw(renderer, lists, { ...shared, rmWritesHeads: false })
    }
    return uniforms
  }
}
