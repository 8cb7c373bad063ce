import { Texture } from 'three'
import type { Input } from '../read/project.ts'
import { arrivalOf, follow, isTainted, type PageMedium, type VersionOf } from './elements.ts'
import { loadTexture, WrongFile } from './load.ts'
import { VideoPlayback } from './VideoPlayback.ts'
import { applySampler, samplerOf, sizeOf } from './sampling.ts'
import { standIn } from './stand-ins.ts'

const UNREACHABLE = 'Check the URL, and that its server allows CORS.'
const TAINTED = 'It holds pixels from another origin. Serve them with CORS headers, and set crossOrigin = "anonymous".'

export interface MediaListener {
  report: (error: Error) => void
  /** Called when there is something new to show. */
  wake: () => void
}

/** Keeps a texture of one image, video, canvas or stand-in, with one set of sampler settings. */
export class MediaTexture {
  texture: Texture | null = null
  isLoading = false

  readonly #input: Input
  readonly #listener: MediaListener
  #versionOf?: VersionOf
  #uploaded?: unknown
  #size = ''
  #playback?: VideoPlayback

  constructor(input: Input, listener: MediaListener) {
    this.#input = input
    this.#listener = listener
    const { medium, kind } = input
    if (!medium) this.#show(standIn(input))
    else if (typeof medium === 'string' && kind === 'video') this.#play(medium)
    else if (typeof medium === 'string' || 'length' in medium) this.#load(medium)
    else if ('isTexture' in medium) this.#borrow(medium)
    else this.#follow(medium)
  }

  /** Whether it shows an element or a texture, which may change at any time. */
  get isVolatile(): boolean {
    return this.#versionOf !== undefined || this.texture === this.#input.medium
  }

  /** `iChannelTime`. What stands in for a song or a video plays along with the clock. */
  timeAt(clockTime: number): number {
    const { medium, kind } = this.#input
    if (!medium) return kind === 'sound' || kind === 'video' || kind === 'unknown' ? clockTime : 0
    return (this.texture?.image as Partial<HTMLVideoElement> | undefined)?.currentTime ?? 0
  }

  serves({ medium, kind, name, id, sampler }: Input): boolean {
    const own = this.#input
    const isSame = Array.isArray(medium) ? JSON.stringify(medium) === JSON.stringify(own.medium) : medium === own.medium
    const isSameStandIn = medium !== undefined || (name === own.name && id === own.id)
    return isSame && isSameStandIn && kind === own.kind && JSON.stringify(sampler) === JSON.stringify(own.sampler)
  }

  refresh(isNewFrame: boolean, isClockRunning: boolean): void {
    if (isClockRunning) this.#playback?.keepPlaying()
    const version = this.#versionOf?.(isNewFrame)
    if (version === undefined || version === this.#uploaded || !this.texture) return
    const size = sizeOf(this.texture)
    if (size[0] === 0) return
    if (size.join() !== this.#size) {
      const { image } = this.texture
      if (image === this.#input.medium && isTainted(image as PageMedium)) return this.#fail(TAINTED)
      // A texture on the GPU can't change its size.
      if (this.#size) this.texture.dispose()
    }
    ;[this.#uploaded, this.#size] = [version, size.join()]
    this.texture.needsUpdate = true
  }

  dispose(): void {
    this.#playback?.stop()
    if (this.texture !== this.#input.medium) this.texture?.dispose()
  }

  #show(texture: Texture): void {
    this.texture = applySampler(texture, samplerOf(this.#input))
    texture.needsUpdate = true
  }

  #fail(cause: string): void {
    const { medium, name } = this.#input
    const what = typeof medium === 'string' || Array.isArray(medium) ? String(medium).slice(0, 200) : 'its image'
    this.#listener.report(new Error(`${name}: could not load ${what}. ${cause}`))
    this.#versionOf = undefined
    this.dispose()
    this.#show(standIn(this.#input))
    this.#listener.wake()
  }

  #await(loading: Promise<void>): void {
    this.isLoading = true
    void loading
      .catch((error: unknown) => this.#fail(error instanceof WrongFile ? error.message : UNREACHABLE))
      .then(() => {
        this.isLoading = false
        this.#listener.wake()
      })
  }

  #load(urls: string | readonly string[]): void {
    this.#await(
      loadTexture(this.#input.kind, urls, samplerOf(this.#input).vflip).then((texture) => this.#show(texture)),
    )
  }

  #play(url: string): void {
    this.#playback = new VideoPlayback(url, () => this.#fail(UNREACHABLE))
    this.#follow(this.#playback.video)
  }

  /** The user's texture stays as it is. Other settings go on a copy, which shares its image. */
  #borrow(texture: Texture): void {
    const { sampler } = this.#input
    if (Object.keys(sampler).length === 0 || texture.isRenderTargetTexture) {
      this.texture = texture
      return
    }
    this.#versionOf = () => {
      if (texture.version === 0) return undefined
      // three.js uploads a shared source to only one of the textures that have it.
      this.texture ??= Object.assign(applySampler(texture.clone(), sampler), { source: new Texture().source })
      this.texture.image = texture.image
      return texture.version
    }
  }

  #follow(element: PageMedium): void {
    const [texture, versionOf] = follow(element)
    this.texture = applySampler(texture, samplerOf(this.#input))
    this.#versionOf = versionOf
    const arrival = arrivalOf(element)
    if (arrival) this.#await(arrival)
  }
}
