import type { PointerEvent, ReactNode } from 'react'
import { MathUtils } from 'three'
import type { Point } from './Overlay.tsx'
import './drag-area.css'

const share = (part: number, whole: number): number => Number(MathUtils.clamp(part / whole, 0, 1).toFixed(2))

/**
 * Reports where a mouse or a finger drags, from 0 to 1 across and down. Unlike an `Overlay` it lies around its
 * children, so their text can still be selected.
 */
export function DragArea({ onDrag, children }: { onDrag: (shares: Point) => void; children: ReactNode }): ReactNode {
  const drag = ({ currentTarget, clientX, clientY, buttons }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    if (buttons === 1) onDrag([share(clientX - left, width), share(clientY - top, height)])
  }
  return (
    <div className="drag-area" onPointerDown={drag} onPointerMove={drag}>
      {children}
    </div>
  )
}
