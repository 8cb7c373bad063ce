import '@fontsource-variable/inter'
import './ui/theme.css'
import './shell/shell.css'
import { type ReactNode, useEffect } from 'react'
import { Inspector } from './inspector/Inspector.tsx'
import { DropZone } from './shell/DropZone.tsx'
import { listenForShortcuts } from './shell/shortcuts.ts'
import { Timeline } from './shell/Timeline.tsx'
import { TopBar } from './shell/TopBar.tsx'
import { Outliner } from './tree/Outliner.tsx'
import { Notices } from './ui/Notices.tsx'
import { Viewport } from './viewport/Viewport.tsx'

export function App(): ReactNode {
  useEffect(listenForShortcuts, [])
  return (
    <div className="studio">
      <TopBar />
      <Outliner />
      <main>
        <Viewport />
        <Timeline />
      </main>
      <Inspector />
      <DropZone />
      <Notices />
    </div>
  )
}
