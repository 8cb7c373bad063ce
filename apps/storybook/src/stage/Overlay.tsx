import type { PointerEvent, ReactNode } from 'react'
import { MathUtils } from 'three'
import './stage.css'

/** A place on the stage, as `rmScreen` gives it: y runs from −1 to 1, and x at least from −1.6 to 1.6. */
export type Point = [x: number, y: number]
/** A label over a light or changing part of the picture needs a dark `plate` behind it. */
export type Label = [text: string, at: Point, color?: string, backing?: 'plate']

interface OverlayProps {
  labels?: Label[]
  onDrag?: (point: Point) => void
  /** Calls `onDrag` for a mouse that only passes over, too. */
  followsHover?: boolean
}

/** Words on top of the picture, and a surface to drag on, with a mouse or a finger. */
export function Overlay({ labels = [], onDrag, followsHover }: OverlayProps): ReactNode {
  const drag = ({ currentTarget, clientX, clientY, pointerId, type }: PointerEvent): void => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId)
    else if (!followsHover && !currentTarget.hasPointerCapture(pointerId)) return
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    // A drag goes on past the picture's edge, but what it moves stays in sight.
    const [x, y] = [MathUtils.clamp(clientX - left, 0, width), MathUtils.clamp(clientY - top, 0, height)]
    onDrag?.([(2 * x - width) / height, 1 - (2 * y) / height])
  }
  return (
    <div className="overlay" data-draggable={onDrag && ''} onPointerDown={drag} onPointerMove={drag}>
      {labels.map(([text, [x, y], color, backing], index) => (
        <span
          key={index}
          className={backing}
          style={{ left: `calc(50% + ${50 * x}cqh)`, top: `${50 - 50 * y}%`, color }}
        >
          {text}
        </span>
      ))}
    </div>
  )
}
