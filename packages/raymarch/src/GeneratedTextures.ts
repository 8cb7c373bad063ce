import type { Texture } from 'three'

interface GeneratedState {
  /** Whether the texture stands in for one that is still to come. */
  isLoading: boolean
}

/** Marks a texture that the kit made for a node. A node is plain data with no end of life, so its materials free it. */
export function markGenerated(texture: Texture, state: GeneratedState): void {
  texture.userData.raymarchGenerated = state
}

const stateOf = (value: unknown): GeneratedState | undefined =>
  (value as Texture | null)?.userData?.raymarchGenerated as GeneratedState | undefined

/** The marked textures that one material draws with. If another still needs one that is freed, three uploads it again. */
export class GeneratedTextures {
  #held: Texture[] = []

  get isLoading(): boolean {
    return this.#held.some((texture) => stateOf(texture)!.isLoading)
  }

  /** Holds those among `values`, and frees the rest. */
  keep(values: readonly unknown[]): void {
    for (const texture of this.#held) if (!values.includes(texture)) texture.dispose()
    this.#held = values.filter(stateOf) as Texture[]
  }

  dispose(): void {
    this.keep([])
  }
}
