// Where elements' boxes are on the screen. It only reads, so any number of them forces one layout at most.
import type { PageBox, Vec2 } from '@raymarch-kit/scene'
import { parentOf } from './tree.ts'

/** A 2 × 2 matrix as CSS writes it: where a step right leads, and then a step down. */
type Turn = readonly [number, number, number, number]

const UPRIGHT: Turn = [1, 0, 0, 1]

/** An element's border box in the viewport. */
export interface ScreenBox {
  readonly centre: Vec2
  /** From its own pixels to the viewport's. */
  readonly turn: Turn
  /** In its own pixels. */
  readonly size: Vec2
}

const multiply = ([a, b, c, d]: Turn, [e, f, g, h]: Turn): Turn => [
  a * e + c * f,
  b * e + d * f,
  a * g + c * h,
  b * g + d * h,
]

const AXES: Record<string, string> = { '': '0,0,1', x: '1,0,0', y: '0,1,0', z: '0,0,1' }

/** The `rotate` property as a function. */
function rotationOf(rotate: string): string {
  const words = rotate.split(' ')
  const angle = words.pop()
  return `rotate3d(${AXES[words.join()] ?? words.join()},${angle})`
}

function ownTurn({ rotate, scale, transform }: CSSStyleDeclaration): Turn {
  const steps = [
    rotate === 'none' ? '' : rotationOf(rotate),
    scale === 'none' ? '' : `scale(${scale.split(' ', 2).join()})`,
    transform === 'none' ? '' : transform,
  ].join('')
  if (!steps) return UPRIGHT
  // Parsing a matrix here takes a fraction of what DOMMatrix does.
  if (steps.startsWith('matrix(')) return steps.slice(7).split(',', 4).map(Number) as unknown as Turn
  const { a, b, c, d } = new DOMMatrix(steps)
  return [a, b, c, d]
}

/** The least of its corners' radii, so that a box with that radius covers it. */
export function radiusOf({ borderRadius }: CSSStyleDeclaration, [width, height]: Vec2): number {
  if (borderRadius === '0px') return 0
  const pixels = (length: string): number =>
    Number.parseFloat(length) * (length.endsWith('%') ? Math.min(width, height) / 100 : 1)
  return Math.min(...borderRadius.split(/[ /]+/).map(pixels)) || 0
}

/** Measures boxes at one moment. Each ancestor's style is read once. */
export class Survey {
  readonly #turns = new Map<Element, Turn>()

  /** Nothing for an element with no area. */
  measure(element: Element, style: CSSStyleDeclaration, { x, y, width, height }: DOMRect): ScreenBox | undefined {
    if (!(width > 0 && height > 0)) return undefined
    const centre: Vec2 = [x + width / 2, y + height / 2]
    const { offsetWidth, offsetHeight } = element as HTMLElement
    // An element of an SVG has no size of its own.
    if (!offsetWidth || !offsetHeight) return { centre, turn: UPRIGHT, size: [width, height] }
    const [a, b, c, d] = this.#turnOf(element, style)
    // The bounding box has the last word, since it also knows of zoom, perspective and fractions of a pixel.
    const wider = width / (Math.abs(a) * offsetWidth + Math.abs(c) * offsetHeight)
    const taller = height / (Math.abs(b) * offsetWidth + Math.abs(d) * offsetHeight)
    const size: Vec2 = [offsetWidth * wider, offsetHeight * taller]
    const isRounding = b === 0 && c === 0 && Math.abs(size[0] - offsetWidth) < 1 && Math.abs(size[1] - offsetHeight) < 1
    if (isRounding) return { centre, turn: [a, b, c, d], size }
    if (!Number.isFinite(wider + taller)) return undefined
    return { centre, turn: [a * wider, b * taller, c * wider, d * taller], size: [offsetWidth, offsetHeight] }
  }

  #turnOf(element: Element, style: CSSStyleDeclaration): Turn {
    const [own, parent] = [ownTurn(style), parentOf(element)]
    if (!parent) return own
    let outer = this.#turns.get(parent)
    if (!outer) this.#turns.set(parent, (outer = this.#turnOf(parent, getComputedStyle(parent))))
    return own === UPRIGHT ? outer : multiply(outer, own)
  }
}

/** The part of a box that a picture fills: a container's padding box, or a `<canvas>`'s content box. */
export function pictureBox(element: Element, style: CSSStyleDeclaration, { centre, turn, size }: ScreenBox): ScreenBox {
  const [left, right, top, bottom] = (['Left', 'Right', 'Top', 'Bottom'] as const).map(
    (side) =>
      Number.parseFloat(style[`border${side}Width`]) +
      (element.localName === 'canvas' ? Number.parseFloat(style[`padding${side}`]) : 0),
  )
  const [x, y] = multiply(turn, [(left - right) / 2, (top - bottom) / 2, 0, 0])
  return { centre: [centre[0] + x, centre[1] + y], turn, size: [size[0] - left - right, size[1] - top - bottom] }
}

/** A box at `place` from the centre of `canvas`, in coordinates that run from −1 to 1 across that, with y up. */
export function boxOn(canvas: ScreenBox, place: Vec2, { turn, size }: ScreenBox, radius: number): PageBox {
  const [a, b, c, d] = canvas.turn
  const determinant = a * d - b * c
  const [across, up] = [2 / canvas.size[0] / determinant, -2 / canvas.size[1] / determinant]
  const onCanvas = (x: number, y: number): Vec2 => [(d * x - c * y) * across, (a * y - b * x) * up]
  return {
    centre: onCanvas(place[0], place[1]),
    right: onCanvas(turn[0], turn[1]),
    up: onCanvas(-turn[2], -turn[3]),
    size,
    radius,
  }
}
