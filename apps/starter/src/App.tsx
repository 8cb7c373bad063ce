import type { ReactNode } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { orbit } from 'raymarch-kit/presets'

export function App(): ReactNode {
  return (
    <main>
      <RaymarchCanvas background scene={orbit({ blend: 0.3, fog: 0.004 })} />
      <header>
        <h1>Shapes that melt</h1>
        <p>Move the pointer, then edit src/App.tsx.</p>
      </header>
    </main>
  )
}
