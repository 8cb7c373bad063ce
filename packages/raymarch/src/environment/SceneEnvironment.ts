import type { Inputs, LightingPart, Surrounding } from '@raymarch-kit/compiler'
import { asError, type CheckedScene } from '@raymarch-kit/scene'
import { ShaderChunk, type Texture, type WebGLRenderer } from 'three'
import type { LiveScene } from '../LiveScene.ts'
import flatLayout from './flat-layout.glsl'
import { mapOf } from './lazy-environment.ts'
import prefiltered from './prefiltered.glsl'
import { Prefiltered } from './Prefiltered.ts'

interface Download {
  readonly url: string
  /** The scene that asked last. A file that failed is tried again for the next. */
  scene: CheckedScene
  texture?: Texture
  failure?: Error
}

/** Holds a scene's environment map, loaded and prefiltered. The last one stays until the next has come. */
export class SceneEnvironment implements Surrounding {
  #download?: Download
  #shown?: Prefiltered
  /** The textures of downloads, which are its own to free. */
  readonly #owned = new WeakSet<Texture>()
  #revision = 0
  /** The values that have that revision. */
  #written?: LiveScene['values']

  get isLoading(): boolean {
    return Boolean(this.#download && !this.#download.texture && !this.#download.failure)
  }

  /** Why the map is missing. The rest of the scene draws without it. */
  get failure(): Error | undefined {
    return this.#download?.failure
  }

  get uniforms(): { rmPrefilteredMap: Texture | null } {
    return { rmPrefilteredMap: this.#shown?.texture ?? null }
  }

  build(_scene: CheckedScene, inputs: Inputs): LightingPart {
    return {
      features: { ENVIRONMENT_MAP: true },
      settings: {
        environmentLevels: inputs.live(() => this.#shown?.levels ?? 0, true),
        // No shader reads it. It makes a kept picture stale.
        environmentRevision: inputs.live(() => this.#revision, true),
        environmentIntensity: { literal: 1 },
        environmentTurnX: { literal: [1, 0, 0] },
        environmentTurnY: { literal: [0, 1, 0] },
        environmentTurnZ: { literal: [0, 0, 1] },
      },
      lightSource: ('cube_uv_reflection_fragment' in ShaderChunk ? flatLayout : '') + prefiltered,
    }
  }

  /** Call it before the scene is refreshed. */
  update({ checked, values }: LiveScene, renderer: WebGLRenderer): void {
    const input = mapOf(checked) as string | Texture | undefined
    if (typeof input !== 'string') this.#download = undefined
    const source = typeof input === 'string' ? (this.#load(input, checked) ?? this.#shown?.source) : input
    if (source !== this.#shown?.source || (source && renderer !== this.#shown?.renderer)) {
      this.dispose()
      this.#shown = source && Prefiltered.acquire(renderer, source)
    }
    this.#shown?.update()
    const revision = this.#shown?.revision ?? 0
    if (revision === this.#revision && values === this.#written) return
    this.#revision = revision
    this.#written = values
    values.write('moving')
  }

  /** Frees what it holds on the GPU, which the next `update` makes again. */
  dispose(): void {
    const shown = this.#shown
    this.#shown = undefined
    shown?.release()
    if (shown && this.#owned.has(shown.source)) shown.source.dispose()
  }

  #load(url: string, scene: CheckedScene): Texture | undefined {
    const known = this.#download
    if (known?.url === url && (!known.failure || known.scene === scene)) return known.texture
    const download: Download = (this.#download = { url, scene })
    import('./load-hdr.ts')
      .then(({ loadHdr }) => loadHdr(url))
      .then(
        (texture) => this.#owned.add((download.texture = texture)),
        (error: unknown) => (download.failure = asError(error)),
      )
    return undefined
  }
}
