import type { Input } from '../read/project.ts'
import { type MediaListener, MediaTexture } from './MediaTexture.ts'

/** All the media that a shader reads. They outlast a change of source or options that still reads them. */
export class MediaTextures {
  all: MediaTexture[] = []

  #byInput = new Map<Input, MediaTexture>()
  readonly #listener: MediaListener

  constructor(listener: MediaListener) {
    this.#listener = listener
  }

  of(input: Input | undefined): MediaTexture | undefined {
    return input && this.#byInput.get(input)
  }

  /** Returns a note for each stand-in. */
  serve(inputs: readonly Input[]): string[] {
    const media = inputs.filter(({ kind }) => kind !== 'buffer' && kind !== 'keyboard')
    const known = [...this.all]
    this.#byInput = new Map()
    for (const input of media) {
      const texture = known.find((each) => each.serves(input)) ?? new MediaTexture(input, this.#listener)
      known.push(texture)
      this.#byInput.set(input, texture)
    }
    this.all = [...new Set(this.#byInput.values())]
    for (const texture of known) if (!this.all.includes(texture)) texture.dispose()
    return media.filter(({ medium }) => !medium).map(noteOn)
  }
}

function noteOn({ kind, name }: Input): string {
  if (kind === 'sound') return `${name} is sound, which the kit can't supply, so a still spectrum stands in for it.`
  const option = name.startsWith('iChannel') ? 'channels' : 'media'
  return `${name} is not in the "${option}" option, so a generated texture stands in for it.`
}
