import type { Texture } from 'three'

/** Marks a texture that the kit made for a node. A node is plain data with no end of life, so its materials free it. */
export interface Loan {
  /** Whether it stands in for one that is still to come. */
  isLoading: boolean
}

export function lend(texture: Texture, loan: Loan): void {
  texture.userData.raymarchLoan = loan
}

const loanOf = (value: unknown): Loan | undefined =>
  (value as Texture | null)?.userData?.raymarchLoan as Loan | undefined

/** The lent textures that one material draws with. If another still needs one that is freed, three uploads it again. */
export class LentTextures {
  #held: Texture[] = []

  get isLoading(): boolean {
    return this.#held.some((texture) => loanOf(texture)!.isLoading)
  }

  /** Holds those among `values`, and frees the rest. */
  keep(values: readonly unknown[]): void {
    for (const texture of this.#held) if (!values.includes(texture)) texture.dispose()
    this.#held = values.filter(loanOf) as Texture[]
  }

  dispose(): void {
    this.keep([])
  }
}
