import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { Camera, Glsl, Plane, RaymarchCanvas, type ShapeEvent, Sky } from 'raymarch-kit'
import { Color, DataTexture, FloatType, RGBAFormat } from 'three'
import clay from './clay.glsl'

export interface CarvingProps {
  tool: 'dent' | 'drop'
  /** Where the button makes its mark. */
  cursor: number[]
}

const SIGN = { dent: -1, drop: 1 }
const FIRST_MARKS = [
  [0.15, 1.28, -0.1, SIGN.drop],
  [-0.15, 0.65, 0.78, SIGN.dent],
]
/** Every step of every ray visits every mark. */
const MOST_MARKS = 200
/** A mark's centre stands this far out from the point that was clicked. */
const LIFT = 0.07

/** In a texture, a new mark is a new value, so a click compiles nothing. */
function useTexture(marks: number[][]): DataTexture {
  const texture = useMemo(() => {
    const made = new DataTexture(new Float32Array(marks.flat()), marks.length, 1, RGBAFormat, FloatType)
    return Object.assign(made, { needsUpdate: true })
  }, [marks])
  useEffect(() => () => texture.dispose(), [texture])
  return texture
}

export function Carving({ tool, cursor }: CarvingProps): ReactNode {
  const [marks, setMarks] = useState(FIRST_MARKS)
  const [hovered, setHovered] = useState(false)
  const clayColor = new Color(hovered ? '#f0825a' : '#dd6f4b')
  const uniforms = { marks: useTexture(marks), clayColor, cursor, addsDrops: tool === 'drop' }

  function mark(place: number[]): void {
    setMarks((made) => (made.length < MOST_MARKS ? [...made, [...place, SIGN[tool]]] : made))
  }

  function onClick({ point, normal }: ShapeEvent): void {
    mark(point.clone().addScaledVector(normal, LIFT).toArray())
  }

  return (
    <>
      <RaymarchCanvas
        occlusion={{ strength: 0.7 }}
        aria-label="A block of clay"
        style={{ cursor: hovered ? 'crosshair' : 'grab' }}
      >
        <Camera position={[1.7, 2.1, 3.2]} target={[0, 0.6, 0]} minAspect={1} controls />
        <Sky color="#f3e9df" ambient={0.45} />
        <Glsl
          code={clay}
          uniforms={uniforms}
          specular={0.12}
          onClick={onClick}
          onPointerOver={() => setHovered(true)}
          onPointerOut={() => setHovered(false)}
        />
        <Plane color="#e4d6c8" specular={0} />
      </RaymarchCanvas>
      <div className="lesson-buttons" style={{ position: 'absolute', top: 8, left: 8 }}>
        <button className="lesson-button" disabled={marks.length === MOST_MARKS} onClick={() => mark(cursor)}>
          {marks.length < MOST_MARKS ? 'Mark the ring' : `Full, at ${MOST_MARKS} marks`}
        </button>
        {marks.length > FIRST_MARKS.length && (
          <button className="lesson-button" onClick={() => setMarks(marks.slice(0, -1))}>
            Undo
          </button>
        )}
      </div>
    </>
  )
}
