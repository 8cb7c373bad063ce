import type { PageBox, Vec2 } from '@raymarch-kit/scene'
import { boxOn, radiusOf, type ScreenBox, type Survey } from './boxes.ts'

/** A transition changes nothing on its first frames, so what has stirred is watched for this many. */
export const FRAMES_TO_WATCH = 8
/** In pixels. A bounding box wavers by less as it moves. */
const WAVERING = 0.004

/** What is known of the page on one frame. */
export interface Moment {
  readonly frameCount: number
  readonly survey: Survey
  readonly canvas: ScreenBox
  /** Rises when any element's style may have changed. */
  readonly edition: number
  /** Rises when a script writes a style, or the pointer crosses an element. Scrolling can do either on every frame. */
  readonly draft: number
  /** The frame on which each element's own style was last written, or began an animation. */
  readonly stirredAt: WeakMap<object, number>
}

const areNear = (first: Vec2, second: Vec2): boolean =>
  Math.abs(first[0] - second[0]) < WAVERING && Math.abs(first[1] - second[1]) < WAVERING

const areEqual = (first: readonly number[], second: readonly number[]): boolean =>
  first.every((part, index) => part === second[index])

/**
 * Follows one element's box. Its bounding box is read on every frame. Its transforms, size and corners cost four times as
 * much, and are read only when they may have changed.
 */
export class TrackedBox {
  readonly element: Element
  /** The same object until it changes. Nothing while the element has no area. */
  box?: PageBox
  readonly #style: CSSStyleDeclaration
  #shape?: ScreenBox
  #radius = 0
  #bounds: Vec2 = [NaN, NaN]
  /** From the canvas's centre. */
  #place: Vec2 = [NaN, NaN]
  #canvas?: ScreenBox
  #shapeRead?: Moment
  #reshapedAt = -Infinity

  constructor(element: Element) {
    this.element = element
    this.#style = getComputedStyle(element)
  }

  /** Says whether `box` changed. */
  update(moment: Moment): boolean {
    const { canvas } = moment
    const rect = this.element.getBoundingClientRect()
    const bounds: Vec2 = [rect.width, rect.height]
    const centre: Vec2 = [rect.x + bounds[0] / 2, rect.y + bounds[1] / 2]
    const place: Vec2 = [centre[0] - canvas.centre[0], centre[1] - canvas.centre[1]]
    const hasMoved = !areNear(place, this.#place)
    const isResized = !areNear(bounds, this.#bounds)
    const isReshaped = (isResized || this.#mayBeRestyled(moment, hasMoved)) && this.#readShape(moment, rect, isResized)
    const isSameCanvas = this.#canvas?.turn === canvas.turn && this.#canvas.size === canvas.size
    if (isResized) this.#bounds = bounds
    if (!hasMoved && !isReshaped && isSameCanvas) return false
    const before = this.box
    this.#place = place
    this.#canvas = canvas
    this.box = this.#shape && boxOn(canvas, place, this.#shape, this.#radius)
    return this.box !== before
  }

  #mayBeRestyled({ frameCount, edition, draft, stirredAt }: Moment, hasMoved: boolean): boolean {
    const read = this.#shapeRead!
    const stirred = Math.max(this.#reshapedAt, stirredAt.get(this.element) ?? -Infinity)
    return edition !== read.edition || frameCount <= stirred + FRAMES_TO_WATCH || (draft !== read.draft && !hasMoved)
  }

  /** Says whether it differs from the last. */
  #readShape(moment: Moment, rect: DOMRect, isResized: boolean): boolean {
    const before = this.#shape
    const shape = moment.survey.measure(this.element, this.#style, rect)
    const radius = shape ? radiusOf(this.#style, shape.size) : 0
    this.#shapeRead = moment
    const isSameTurn =
      shape && before
        ? shape.turn.every((part, at) => Math.abs(part - before.turn[at]) < WAVERING / 10)
        : shape === before
    if (!isResized && isSameTurn && Math.abs(radius - this.#radius) < WAVERING) return false
    if (before) this.#reshapedAt = moment.frameCount
    this.#shape = shape
    this.#radius = radius
    return true
  }
}

/** `next`, with the very `turn` and `size` of `before` if they are equal, so that comparing them is cheap. */
export const keepingShape = (next: ScreenBox, before?: ScreenBox): ScreenBox =>
  before && areEqual(next.turn, before.turn) && areNear(next.size, before.size)
    ? { ...before, centre: next.centre }
    : next
