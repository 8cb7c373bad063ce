// What a scene's material does besides tracing. Before it: the picture that glass shows. After it: the backdrop and the lens.
import type { Program } from '@raymarch-kit/compiler'
import type { Pass } from '@raymarch-kit/gpu'
import { pageColorBehind } from '@raymarch-kit/page'
import { checkBackdrop, type CheckedScene, type Playback, type Problems } from '@raymarch-kit/scene'
import type { CompiledScene } from '../LiveScene.ts'
import type { Tracing } from '../TilePipeline.ts'
import type { ShaderRecipe, TracerShaders } from '../tracer-shaders.ts'
import type { Backdrop } from './Backdrop.ts'
import { type BehindPasses, createBehindPasses, writeBehindLook } from './Behind.ts'
import type { ComposerPasses } from './Composer.ts'
import { EffectBuffers } from './EffectBuffers.ts'
import glowOnSky from './glsl/glow-on-sky.glsl'
import { backdropModule, composerModule } from './lazy-effects.ts'
import { type Plan, planEffects } from './plan.ts'
import type { Draw, Part, View } from './view.ts'

/** The share of a set of shaders that is the effects'. */
export interface EffectShaders {
  readonly plan: Plan
  /** What the tracer's program has in place of its own. */
  readonly program: Partial<Program>
  readonly passes: readonly Pass<never>[]
  readonly behind?: BehindPasses
  readonly composer?: ComposerPasses
}

/** The effects' part in one draw. */
export interface EffectSteps {
  /** When this changes, all of the picture has to be traced again. */
  readonly key: unknown
  readonly prepare: () => Tracing
  /** Call once the picture is traced. */
  readonly finish: () => void
}

const isUsed = (): boolean => true

function looksOf(plan: Plan, { features }: Program): object {
  const showsBehind = features.GLASS && (plan.BEHIND || features.TRANSPARENT)
  return {
    ...(features.GLOW && plan.ADDS_SKY && { glowOnSky: { source: glowOnSky, isUsed, hooks: ['Develop'] } }),
    ...(showsBehind && {
      behind: { source: writeBehindLook(plan), isUsed, hooks: ['Arrive', 'Finish', 'Leave', 'Develop'] },
    }),
  }
}

export class Effects {
  /** An export sets it, to draw a large picture tile by tile. */
  part?: Part

  readonly #problems: Problems
  readonly #wake: () => void
  #backdrop?: Backdrop
  #pageColor: readonly number[] = [1, 1, 1]
  #moment = 0
  #grainSeed = 0
  #shown = ''

  constructor(problems: Problems, wake: () => void) {
    this.#problems = problems
    this.#wake = wake
  }

  get isLoading(): boolean {
    return Boolean(this.#backdrop?.isLoading)
  }

  /** Adds a scene's effects to the recipe of its shaders. It throws for a wrong backdrop, and for code that isn't there yet. */
  extend(recipe: ShaderRecipe, { checked, program, bindings }: CompiledScene): ShaderRecipe {
    if (checked.settings.view.word !== 'lit') return recipe
    const plan = planEffects(checked, program, bindings)
    checkBackdrop(checked.settings.backdrop.input)
    const composer = plan.COMPOSES ? composerModule.exports.createComposerPasses(plan) : undefined
    const behind = plan.BEHIND ? createBehindPasses(plan) : undefined
    const features = { ...program.features, TRANSPARENT: plan.ADDS_SKY || program.features.TRANSPARENT }
    const main = plan.COMPOSES ? composerModule.exports.writeMain(plan, program, recipe.toneMap) : recipe.main
    return {
      ...recipe,
      structure: recipe.structure + JSON.stringify(plan) + main,
      toneMap: plan.KEEPS_LIGHT ? undefined : recipe.toneMap,
      main,
      effects: {
        plan,
        program: { features, addedLooks: looksOf(plan, program) } as Partial<Program>,
        passes: [behind, composer].flatMap((set) => Object.values(set ?? {}) as Pass<never>[]).filter(Boolean),
        behind,
        composer,
      },
    }
  }

  /** Follows the frame and the page. Says whether that changes the picture. */
  update({ recipe, live }: TracerShaders, playback: Playback, element: HTMLElement): boolean {
    const { checked, program } = live
    const plan = recipe.effects?.plan
    this.#moment++
    this.#updateBackdrop(plan?.BACKDROP ? checked : undefined, element)
    if (plan?.BEHIND && program.features.HOSTED)
      this.#pageColor = playback.cssColor(pageColorBehind(element)) ?? this.#pageColor
    if (plan?.GRAIN) this.#grainSeed = composerModule.exports.grainSeedOf(checked, playback)
    const before = this.#shown
    const lens = plan?.COMPOSES && composerModule.exports.lensValuesOf(checked)
    this.#shown = JSON.stringify([lens, this.#grainSeed, this.#backdrop?.revision])
    return this.#shown !== before
  }

  /** How many samples around it a part of a picture needs. `rows` is the whole picture's. */
  reach({ recipe }: TracerShaders, rows: number): number {
    return recipe.effects?.plan.DEFOCUSES ? composerModule.exports.widestBlurOf(rows) : 0
  }

  /** Call before anything is drawn, with the material's target still bound. */
  begin(draw: Draw): EffectSteps | undefined {
    const { shaders, picture, size, viewport } = draw
    const { effects } = shaders.recipe
    if (!effects) return undefined
    const { plan } = effects
    const { HOSTED, GLASS, TRANSPARENT } = shaders.live.program.features
    const buffers = (picture.effects ??= new EffectBuffers())
    const backdrop = this.#backdrop
    const pixelSize = Math.max(viewport.z / size[0], viewport.w / size[1])
    const view: View = { ...draw, ...(this.part ?? { origin: [0, 0], whole: size }), pixelSize, moment: this.#moment }
    // Nothing tells whether a host's meshes have changed.
    const showsHost = plan.BEHIND && HOSTED
    if (showsHost) buffers.behind.copyHost(view)
    const ground = { backdrop, showsPage: Boolean(TRANSPARENT), pageColor: this.#pageColor }
    return {
      key: [plan.BEHIND && [backdrop?.revision, viewport.z, viewport.w], showsHost && this.#moment],
      prepare: () =>
        GLASS ? buffers.behind.prepare(view, draw.prepare(), plan, effects.behind, ground) : draw.prepare(),
      finish: () => {
        if (!effects.composer) return
        buffers.composer ??= new composerModule.exports.Composer()
        buffers.composer.draw(view, effects.composer, backdrop, this.#grainSeed)
        if (!this.part) backdrop?.noteDrawn()
      },
    }
  }

  dispose(): void {
    this.#backdrop?.dispose()
    this.#backdrop = undefined
  }

  #updateBackdrop(scene: CheckedScene | undefined, element: HTMLElement): void {
    if (scene) this.#backdrop ??= new backdropModule.exports.Backdrop(this.#wake)
    else this.dispose()
    this.#problems.attempt('backdrop', () => this.#backdrop?.update(scene!.settings.backdrop.input, element))
  }
}
