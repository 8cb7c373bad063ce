import { type ReactNode, useMemo } from 'react'
import { ShadowCanvas } from './ShadowCanvas.tsx'
import { wordOf } from './word.ts'

export interface HardShadowProps {
  text: string
  light: [number, number]
  color: string
  ambient: string
}

export function HardShadow({ text, light, color, ambient }: HardShadowProps): ReactNode {
  const source = useMemo(() => wordOf(text), [text])
  const lights = [{ position: light, color, radius: Infinity }]
  return (
    <ShadowCanvas
      options={{ source, hardness: 'hard', ambient, lights }}
      aria-label="A word that casts a hard shadow"
    />
  )
}
