import { ValueError } from '@raymarch-kit/scene'

/** A page holds 8 × 8 × 8 points. */
const PAGE_POINTS = 512
const PAGES_A_SIDE = 128
/** 256 MB. */
const MOST_PAGES = 2 ** 17

const pageOf = (key: number): number => ((key >> 3) & 127) | (((key >> 13) & 127) << 7) | ((key >> 23) << 14)
const slotOf = (key: number): number => (key & 7) | (((key >> 10) & 7) << 3) | (((key >> 20) & 7) << 6)

export const tooFine = (): ValueError =>
  new ValueError('cellSize', 'the surface has too many cells of that size to hold; give a larger one')

/** A number for each point of the lattice, which takes memory only near the points that have one. */
export class SparseGrid {
  /** Each page's place in `#pages`. The first stands for all that have never been written to. */
  readonly #table = new Int32Array(PAGES_A_SIDE ** 3)
  readonly #pages = [new Float32Array(PAGE_POINTS).fill(NaN)]

  /** NaN if it has none. */
  get(key: number): number {
    return this.#pages[this.#table[pageOf(key)]][slotOf(key)]
  }

  has(key: number): boolean {
    return !Number.isNaN(this.get(key))
  }

  set(key: number, value: number): void {
    if (this.#pages.length > MOST_PAGES) throw tooFine()
    const page = (this.#table[pageOf(key)] ||= this.#pages.push(this.#pages[0].slice()) - 1)
    this.#pages[page][slotOf(key)] = value
  }
}
