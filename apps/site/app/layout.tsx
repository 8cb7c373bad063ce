import { GeistMono } from 'geist/font/mono'
import { GeistSans } from 'geist/font/sans'
import type { Metadata } from 'next'
import { ThemeProvider } from 'next-themes'
import type { ReactNode } from 'react'
import './site.css'

export const metadata: Metadata = {
  title: 'raymarch-kit',
  description: 'Raymarched scenes for React and three.js, written in JSX, data or GLSL.',
}

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The saved theme is put on this element before React starts.
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`} suppressHydrationWarning>
      <body>
        <ThemeProvider enableColorScheme={false}>{children}</ThemeProvider>
      </body>
    </html>
  )
}
