// The textures that list, for each cell of a crowd's grid, the leaves that matter there.
import { UniformWatch } from '@raymarch-kit/gpu'
import type { CrowdData, LiveValues } from '@raymarch-kit/compiler'
import {
  type RawShaderMaterial,
  RedIntegerFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { cover } from './direct-draw.ts'
import { createTarget } from './targets.ts'
import { assign, type Uniforms } from './uniforms.ts'

/** As `rmTexelOf` lays them out. */
const TEXELS_A_ROW = 1024

export interface Level {
  heads: WebGLRenderTarget
  words: WebGLRenderTarget
}

const createLevel = (): Level => ({
  heads: createTarget({ format: RGBAIntegerFormat, type: UnsignedIntType }),
  words: createTarget({ format: RedIntegerFormat, type: UnsignedIntType }),
})

function hold(renderer: WebGLRenderer, target: WebGLRenderTarget, texels: number): void {
  target.setSize(Math.min(texels, TEXELS_A_ROW), Math.ceil(texels / TEXELS_A_ROW))
  renderer.initRenderTarget(target)
}

export class CrowdLists {
  /** The first is never drawn into. It stands in where a shader has an integer sampler that it won't read. */
  readonly levels: Level[] = [createLevel()]
  readonly #uniforms: Uniforms
  /** What the lists were last made from, and in which context. */
  readonly #sources = new UniformWatch()
  #madeIn?: object

  constructor(uniforms: Uniforms) {
    this.#uniforms = uniforms
  }

  /** Makes the lists again if anything that they come from has changed. */
  refresh(renderer: WebGLRenderer, prune: RawShaderMaterial | undefined, values: LiveValues): void {
    if (!values.crowd) return
    const changed = this.#sources.changed([this.#uniforms.rmRecords.value, values.shapeOfCrowds, prune?.id])
    // three starts a new set of properties when a context is restored.
    if (!changed && this.#madeIn === renderer.properties) return
    this.#madeIn = renderer.properties
    this.#draw(renderer, prune, values.crowd)
  }

  /** Without `prune`, leaves no lists: every leaf is asked everywhere. */
  #draw(renderer: WebGLRenderer, prune: RawShaderMaterial | undefined, { grid }: CrowdData): void {
    const [blank] = this.levels
    const read = ({ heads, words }: Level, cells: number): void =>
      assign(this.#uniforms, {
        rmCellHeads: heads.texture,
        rmCellWords: words.texture,
        rmGridLayout: [cells, grid.words],
      })
    for (const target of [blank.heads, blank.words]) hold(renderer, target, 1)
    read(blank, 0)

    for (let depth = 0; prune && depth < grid.levels; depth++) {
      const level = (this.levels[depth + 1] ??= createLevel())
      const cells = grid.blocks * 8 ** depth
      hold(renderer, level.heads, grid.crowds * cells)
      hold(renderer, level.words, grid.crowds * cells * grid.words)
      assign(this.#uniforms, {
        rmLevel: [cells, 2 ** (grid.levels - 1 - depth)],
        rmWritesWords: false,
        rmOwnHeads: blank.heads.texture,
      })
      cover(renderer, prune, level.heads)
      assign(this.#uniforms, { rmWritesWords: true, rmOwnHeads: level.heads.texture })
      cover(renderer, prune, level.words)
      read(level, cells)
    }
  }

  dispose(): void {
    this.#madeIn = undefined
    for (const { heads, words } of this.levels) for (const target of [heads, words]) target.dispose()
  }
}
