// Packs rectangles into pages, row by row. One that is added at the end moves none of the others.

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Place {
  readonly x: number
  readonly y: number
  readonly page: number
}

export interface Packing extends Size {
  readonly places: readonly Place[]
  readonly pages: number
}

/** No rectangle may be larger than `side`. The packing's own size is the least that holds what is on any page. */
export function packShelves(sizes: readonly Size[], side: number): Packing {
  const shelves: { x: number; y: number; page: number; height: number }[] = []
  let [width, height] = [0, 0]
  const places = sizes.map((size) => {
    const last = shelves.at(-1)
    // Only the last shelf has nothing above it, and can grow.
    let shelf = shelves.find(
      (each) => each.x + size.width <= side && size.height <= (each === last ? side - each.y : each.height),
    )
    if (!shelf) {
      const y = last ? last.y + last.height : 0
      const isFull = y + size.height > side
      shelves.push((shelf = { x: 0, y: isFull ? 0 : y, page: (last?.page ?? 0) + Number(isFull), height: 0 }))
    }
    const place = { x: shelf.x, y: shelf.y, page: shelf.page }
    shelf.x += size.width
    shelf.height = Math.max(shelf.height, size.height)
    width = Math.max(width, shelf.x)
    height = Math.max(height, shelf.y + shelf.height)
    return place
  })
  return { places, width, height, pages: (shelves.at(-1)?.page ?? -1) + 1 }
}
