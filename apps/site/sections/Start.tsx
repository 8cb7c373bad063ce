import type { ReactNode } from 'react'
import { Code } from '../ui/Code.tsx'
import { Intro } from '../ui/Intro.tsx'
import { Source } from '../ui/Source.tsx'
import styles from './Start.module.css'

const INSTALL = `# In a clone of the kit
npx -y pnpm@12.31.0 install
npm pack

# In your app
npm install three @types/three \\
  @react-three/fiber \\
  path/to/raymarch-kit-0.1.0.tgz`

export function Start(): ReactNode {
  return (
    <section id="start" className="column">
      <Intro topic="Start" title="One file, and it is yours.">
        Install the kit, and put this file in any positioned element. It is the whole of the background at the top of
        this page, and a server component.
      </Intro>
      <div className="pair">
        <Code name="Terminal">{INSTALL}</Code>
        <Source file="Background.tsx" />
      </div>
      <nav aria-label="Docs" className={styles.docs}>
        <a href="/docs/first-scene/">Your first scene, in ten minutes</a>
        <a href="/docs/frameworks/">Vite and Next.js</a>
        <a href="/docs/reference/">Reference</a>
      </nav>
    </section>
  )
}
