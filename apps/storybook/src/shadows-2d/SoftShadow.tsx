import { type ReactNode, useMemo } from 'react'
import { FieldCanvas } from './FieldCanvas.tsx'
import soft from './soft.glsl'
import { wordOf } from './word.ts'

export interface SoftShadowProps {
  text: string
  part: number
  hardness: number
  radius: number
  light: [number, number]
}

export function SoftShadow({ text, part, hardness, radius, light }: SoftShadowProps): ReactNode {
  const source = useMemo(() => wordOf(text), [text])
  const uniforms = { uPart: part, uHardness: hardness, uRadius: radius, uLight: light }
  return <FieldCanvas source={source} shader={soft} uniforms={uniforms} aria-label="A word that casts a soft shadow" />
}
