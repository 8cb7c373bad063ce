// Puts the final picture together, in the material's own shader: the shapes over a backdrop or the sky, and the lens's effects.
import type { Program } from '@raymarch-kit/compiler'
import { ChangeWatch, setUniforms } from '@raymarch-kit/gpu'
import type { CheckedScene, Pace, Playback, Vec2 } from '@raymarch-kit/scene'
import { Vector3 } from 'three'
import type { Backdrop } from './Backdrop.ts'
import { Bloom, type BloomPasses, type BloomUniforms, createBloomPasses } from './Bloom.ts'
import { createDefocusPasses, Defocus, type DefocusPasses, type DefocusUniforms } from './Defocus.ts'
import compose from './glsl/compose.glsl'
import { Overview } from './Overview.ts'
import { type Plan, writePlan } from './plan.ts'
import { scaleFor, type View } from './view.ts'

export { widestBlurOf } from './Defocus.ts'

/** Grain changes at a film's rate, whatever the screen's, and repeats after this many frames. */
const GRAIN = { rate: 24, frames: 4096 }
/** A grain is one pixel of a picture with this many rows, and more of a larger one. */
const GRAIN_ROWS = 900
/** The most pixels of the picture that a tile's bloom is taken from. */
const OVERVIEW_PIXELS = 400_000

export type ComposerPasses = Partial<BloomPasses & DefocusPasses>

export const createComposerPasses = (plan: Plan): ComposerPasses => ({
  ...(plan.BLOOM && createBloomPasses()),
  ...(plan.DEFOCUSES && createDefocusPasses()),
})

export function writeMain(plan: Plan, { features }: Program, toneMap: string | undefined): string {
  return [
    writePlan(plan, 'BACKDROP', 'BLOOM', 'DEFOCUSES', 'GRAIN', 'VIGNETTE', 'KEEPS_LIGHT', 'ADDS_SKY', 'FLAT_SKY'),
    `const bool RM_TRANSPARENT = ${features.TRANSPARENT};`,
    `const bool RM_GLASS = ${features.GLASS};`,
    (plan.KEEPS_LIGHT && toneMap) || '#define rmToneMap(light) (light)',
    compose,
  ].join('\n')
}

export function lensValuesOf({
  settings,
  camera,
}: CheckedScene): Record<'bloom' | 'grain' | 'vignette' | 'aperture' | 'focus', number> {
  return {
    bloom: settings.bloom.number,
    grain: settings.grain.number,
    vignette: settings.vignette.number,
    aperture: camera.aperture.number,
    focus: camera.focus.given ? camera.focus.number : 0,
  }
}

/** Which frame of grain to show. It asks for further frames, unless motion is unwelcome. */
export function grainSeedOf({ settings: { grain, loop } }: CheckedScene, playback: Playback & Pace): number {
  if (grain.number === 0 || playback.isStill) return 0
  playback.followsClock = true
  const { time } = playback.frame
  const frames = loop.given ? Math.ceil(loop.number * GRAIN.rate) : GRAIN.frames
  const frame = Math.floor(time * (loop.given ? frames / loop.number : GRAIN.rate) + 1e-4)
  return ((frame % frames) + frames) % frames
}

/** Where the user has dragged the camera counts too. */
function distanceToTarget({ lens, shaders }: View): number {
  const { camera, origin } = shaders.live.checked
  const target = new Vector3(...camera.target.numbers).sub(new Vector3(...origin))
  return target.distanceTo(lens.rmEye) || 1
}

export class Composer {
  readonly #bloom = new Bloom()
  readonly #defocus = new Defocus()
  /** Light blooms far beyond a tile's margin, so all tiles share a small picture of the whole. */
  readonly #overview = { picture: new Overview(), defocus: new Defocus(), moment: new ChangeWatch() }
  #wholeView?: View

  draw(view: View, passes: ComposerPasses, backdrop: Backdrop | undefined, grainSeed: number): void {
    const { material, lens, viewport, origin, whole, pixelSize } = view
    const { checked } = view.shaders.live
    const { sky, settings } = checked
    const { bloom, grain, vignette, aperture, focus } = lensValuesOf(checked)
    const pixels: Vec2 = [viewport.z, viewport.w]
    const isPart = whole !== view.size
    const blur = (defocus: Defocus, of: View): DefocusUniforms | undefined =>
      aperture > 0 ? defocus.draw(of, passes as DefocusPasses, aperture, focus || distanceToTarget(view)) : undefined
    const blurred = blur(this.#defocus, view)
    const glow = (): BloomUniforms => {
      const source = isPart ? this.#wholeOf(view) : view
      const light = (isPart ? blur(this.#overview.defocus, source) : blurred)?.rmBlurred
      return this.#bloom.draw(source, passes as BloomPasses, light && { light, lens: [aperture, focus] })
    }
    // three uploads only the uniforms that a material had when it was first drawn.
    const unused = { rmGlow: null, rmToGlow: [0, 0], rmBlurred: null, rmSharpShare: null, rmToBlurred: [0, 0] }
    setUniforms(material, {
      ...unused,
      ...blurred,
      ...(bloom > 0 && glow()),
      ...view.output,
      rmCorners: view.picture.targets.corners.texture,
      rmFogDensity: checked.fog.density.number,
      rmBackdrop: backdrop?.part(pixels, origin, isPart ? whole : pixels) ?? null,
      rmStrengths: [bloom, Math.sign(aperture), grain, vignette],
      rmGrain: [grainSeed, 1 / Math.max(1, Math.round((whole[1] * pixelSize) / GRAIN_ROWS))],
      rmPart: [...origin, ...whole],
      rmIsBlocky: Number(settings.pixelSize.number > 1),
      rmIsEncoded: Number(view.isEncoded),
      rmSkyColors: [sky.top, sky.horizon, sky.bottom.given ? sky.bottom : sky.horizon].flatMap(
        ({ numbers }) => numbers,
      ),
      rmRise: [lens.rmAcross.y, lens.rmUp.y, lens.rmAhead.y],
      rmFilm: [...lens.rmCentre, lens.rmIsParallel ? 0 : lens.rmPixelSize],
    })
  }

  dispose(): void {
    for (const owned of [this.#bloom, this.#defocus, this.#overview.picture, this.#overview.defocus]) owned.dispose()
  }

  #wholeOf(part: View): View {
    const { picture, moment } = this.#overview
    const scale = Math.min(1, scaleFor(part.whole, OVERVIEW_PIXELS))
    if (moment.changed([part.moment])) this.#wholeView = picture.trace(part, part.picture.tracing!, scale)
    return this.#wholeView!
  }
}
