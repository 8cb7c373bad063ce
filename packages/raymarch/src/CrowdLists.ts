// The textures that list, for each cell of a crowd's grid, the leaves that matter there.
import { ChangeWatch, createTarget, type Pass, prepareTarget } from '@raymarch-kit/gpu'
import {
  RedIntegerFormat,
  RGBAIntegerFormat,
  type Texture,
  UnsignedIntType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import type { CrowdData, ProgramValues } from './ProgramValues.ts'
import type { FieldUniforms } from './SceneUniforms.ts'

/** As `rmTexelOf` lays them out. */
const TEXELS_A_ROW = 1024

/** How shaders read one level of lists. */
export interface ListUniforms {
  rmCellHeads: Texture
  rmCellWords: Texture
  /** The cells of one crowd, and the words of one list. */
  rmGridLayout: readonly number[]
}

export type PrunePass = Pass<
  FieldUniforms & ListUniforms & { rmLevel: readonly number[]; rmWritesWords: boolean; rmOwnHeads: Texture }
>

export interface Level {
  heads: WebGLRenderTarget
  words: WebGLRenderTarget
}

const createLevel = (): Level => ({
  heads: createTarget({ format: RGBAIntegerFormat, type: UnsignedIntType }),
  words: createTarget({ format: RedIntegerFormat, type: UnsignedIntType }),
})

function makeRoom(renderer: WebGLRenderer, target: WebGLRenderTarget, texels: number): void {
  prepareTarget(renderer, target, Math.min(texels, TEXELS_A_ROW), Math.ceil(texels / TEXELS_A_ROW))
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
    const [{ heads, words }] = this.levels
    const areGone = [heads, words].map((target) => prepareTarget(renderer, target)).includes(true)
    const hasChanged = this.#source.changed([field.rmRecords, values.crowdLayout, prune?.id])
    if (areGone || hasChanged) this.uniforms = this.#draw(renderer, prune, values.crowd, field)
  }

  dispose(): void {
    for (const { heads, words } of this.levels) for (const target of [heads, words]) target.dispose()
  }

  /** Each level is made from the one before. Without `prune` there are no lists, and every leaf is asked everywhere. */
  #draw(
    renderer: WebGLRenderer,
    prune: PrunePass | undefined,
    { gridSize: grid }: CrowdData,
    field: FieldUniforms,
  ): ListUniforms {
    const [blank] = this.levels
    const uniformsOf = ({ heads, words }: Level, cells: number): ListUniforms => ({
      rmCellHeads: heads.texture,
      rmCellWords: words.texture,
      rmGridLayout: [cells, grid.words],
    })
    let lists = uniformsOf(blank, 0)
    for (let depth = 0; prune && depth < grid.levels; depth++) {
      const level = (this.levels[depth + 1] ??= createLevel())
      const cells = grid.blocks * 8 ** depth
      makeRoom(renderer, level.heads, grid.crowds * cells)
      makeRoom(renderer, level.words, grid.crowds * cells * grid.words)
      const shared = { ...field, ...lists, rmLevel: [cells, 2 ** (grid.levels - 1 - depth)] }
      prune.draw(renderer, level.heads, { ...shared, rmWritesWords: false, rmOwnHeads: blank.heads.texture })
      prune.draw(renderer, level.words, { ...shared, rmWritesWords: true, rmOwnHeads: level.heads.texture })
      lists = uniformsOf(level, cells)
    }
    return lists
  }
}
