import type { Proposal } from '@raymarch-kit/gpu'
import type { RawShaderMaterial } from 'three'
import type { Picker } from './pick/Picker.ts'
import { createCoverPass } from './direct-draw.ts'
import type { LiveScene } from './LiveScene.ts'
import { composeShader, createTilePasses, type TilePasses } from './tile-passes.ts'
import type { Uniforms } from './uniforms.ts'

/** A scene with the passes that draw it. */
export interface Drawable {
  live: LiveScene
  readonly passes: TilePasses
  readonly prune?: RawShaderMaterial
  readonly pick?: RawShaderMaterial
}

/** The scene that a material shows, and the one that will replace it once its shaders have linked. */
export class Drawables {
  shown?: Drawable
  linking?: Drawable

  /** Gives `live` the passes of either of the two, if it needs the same shaders, and says whether it did. */
  reuse(live: LiveScene, picker: Picker | undefined): boolean {
    const same = [this.shown, this.linking].find(
      (known) => known?.live.program.traceShader === live.program.traceShader && !known.pick === !picker,
    )
    if (!same) return false
    same.live = live
    if (same === this.shown) this.linking = undefined
    return true
  }

  /** Makes new passes for `live`. `main` is that of the material's own shader. */
  create(live: LiveScene, picker: Picker | undefined, main: string, uniforms: Uniforms): Proposal {
    const { program } = live
    const passes = createTilePasses(program, uniforms)
    const prune = program.pruneShader ? createCoverPass(program.pruneShader, uniforms) : undefined
    const pick = picker?.createPass(program, uniforms)
    const drawable = (this.linking = { live, passes, prune, pick })
    return {
      fragmentShader: composeShader(main),
      passes: [...Object.values(passes), prune, pick].filter((pass) => pass !== undefined),
      sources: program.userParts.map(({ path, text, prefix }) => ({ name: `${path}.code`, text, prefix })),
      onAdopt: () => {
        this.shown = drawable
        this.linking = undefined
      },
    }
  }
}
