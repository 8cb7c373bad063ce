'use client'

import { useTheme } from 'next-themes'
import { type ReactNode, useEffect } from 'react'

export function ThemeSwitch(): ReactNode {
  const { resolvedTheme, setTheme } = useTheme()
  // A poster's dark version follows the system, and this page's switch has to overrule that.
  useEffect(() => {
    if (!resolvedTheme) return
    for (const source of document.querySelectorAll('source'))
      source.media = resolvedTheme === 'dark' ? 'all' : 'not all'
  }, [resolvedTheme])
  return (
    <button
      aria-label="Switch between light and dark"
      onClick={() => setTheme(resolvedTheme === 'dark' ? 'light' : 'dark')}
    >
      <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden>
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  )
}
