import type { Frame } from '@raymarch-kit/scene'
import type { Vector2 } from 'three'
import type { Shadow2DFrame } from './options.ts'

interface Size {
  readonly width: number
  readonly height: number
}

/** The part of the source's plane that the canvas shows: all of the source, centred, in its own proportions. */
export interface View extends Size {
  readonly left: number
  readonly top: number
  /** The size of a device pixel. Like the rest, it is in source pixels. */
  readonly pixel: number
}

export function viewOf(source: Size, resolution: Vector2): View {
  const [columns, rows] = [Math.max(1, resolution.x), Math.max(1, resolution.y)]
  const pixel = Math.max(source.width / columns, source.height / rows)
  const [width, height] = [columns * pixel, rows * pixel]
  return { left: (source.width - width) / 2, top: (source.height - height) / 2, width, height, pixel }
}

export function frameIn(view: View, { width, height }: Size, frame: Frame): Shadow2DFrame {
  const [x, y] = frame.pointer
  return { ...frame, width, height, cursor: [(width + x * view.width) / 2, (height - y * view.height) / 2] }
}
