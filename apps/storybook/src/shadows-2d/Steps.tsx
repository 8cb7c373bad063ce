import { type PointerEvent, type ReactNode, useRef } from 'react'
import { ShadowCanvas } from './ShadowCanvas.tsx'
import { LETTERS, OIL, STROKE, walk } from './walk.ts'
import { HEIGHT, WIDTH } from './word.ts'
import './diagrams.css'

export interface StepsProps {
  pixel: [number, number]
  light: [number, number]
  /** The length of each step, or 0 to step by the distance. */
  stride: number
}

const HANDLE = { radius: 14, pixel: '#ff7a93', light: '#ffd27a' }
const ENDS = ['pixel', 'light'] as const

/** Keeps a handle whole when its point is on the picture's edge. */
const inside = (place: number, size: number): number => Math.min(Math.max(place, HANDLE.radius), size - HANDLE.radius)

export function Steps({
  stride,
  onDrag,
  ...ends
}: StepsProps & { onDrag?: (end: Partial<StepsProps>) => void }): ReactNode {
  const diagram = useRef<SVGSVGElement>(null)
  const { steps, blocked } = walk(ends.pixel, ends.light, stride || undefined)
  const drag = (end: (typeof ENDS)[number], { currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(diagram.current!.getScreenCTM()!.inverse())
    onDrag?.({ [end]: [Math.round(inside(x, WIDTH)), Math.round(inside(y, HEIGHT))] })
  }
  const lights = [{ position: ends.light, color: '#7a6440', radius: 1200 }]
  return (
    <div className="shadow-steps">
      <ShadowCanvas background options={{ source: OIL, hardness: 'hard', ambient: '#181b23', fill: 'none', lights }} />
      <svg
        ref={diagram}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${steps.length} steps, ${blocked ? 'in shadow' : 'lit'}`}
      >
        <path d={LETTERS} fill="none" stroke="#e6e8ef" strokeWidth={STROKE} strokeLinecap="round" />
        <path d={`M${ends.pixel.join()}L${ends.light.join()}`} stroke="#5b6278" strokeWidth={2} strokeDasharray="6 6" />
        {steps.map(({ at: [x, y], toShape }, index) => (
          <g key={index}>
            {!stride && <circle cx={x} cy={y} r={toShape} fill="#4f7dff18" stroke="#6f95ff" />}
            <circle cx={x} cy={y} r={4} fill="#94b8ff" />
          </g>
        ))}
        {ENDS.map((end) => (
          <circle
            key={end}
            className="shadow-handle"
            cx={inside(ends[end][0], WIDTH)}
            cy={inside(ends[end][1], HEIGHT)}
            r={HANDLE.radius}
            fill={HANDLE[end]}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(end, event)}
          />
        ))}
      </svg>
    </div>
  )
}
