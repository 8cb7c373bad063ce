import type { ReactNode } from 'react'
import { ThemeSwitch } from '../ui/ThemeSwitch.tsx'
import styles from './Header.module.css'

/** `home` is the address of the landing page, for the header of any other. */
export function Header({ home = '' }: { home?: string }): ReactNode {
  return (
    <header className={styles.header}>
      <strong>
        <a href={`${home}#hero`}>raymarch-kit</a>
      </strong>
      <nav>
        <a href={`${home}#scenes`}>Scenes</a>
        <a href={`${home}#gallery`}>Gallery</a>
        <a href="/studio/index.html">Studio</a>
        <a href={`${home}#start`}>Start</a>
        <a href="/docs/first-scene/">Docs</a>
      </nav>
      <ThemeSwitch />
    </header>
  )
}
