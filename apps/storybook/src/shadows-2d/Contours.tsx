import { type ReactNode, useMemo } from 'react'
import contours from './field.glsl'
import { FieldCanvas } from './FieldCanvas.tsx'
import { wordOf } from './word.ts'

export interface ContoursProps {
  text: string
  spacing: number
  probe: [number, number]
}

export function Contours({ text, spacing, probe }: ContoursProps): ReactNode {
  const source = useMemo(() => wordOf(text), [text])
  const uniforms = { uSpacing: spacing, uProbe: probe }
  return <FieldCanvas source={source} shader={contours} uniforms={uniforms} aria-label="Contour lines around a word" />
}
