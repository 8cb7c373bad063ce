import { Box, Code, FileBraces, Film, Image, Link } from 'lucide-react'
import type { ReactNode } from 'react'
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components'
import { useLibrary } from '../library/connect.ts'
import { useHeldViewport } from '../preview/useHeldViewport.ts'
import { useDocument } from '../store/document.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { MeshPanel, PosterPanel, VideoPanel } from './RenderPanels.tsx'
import { FilePanel, JsxPanel, LinkPanel } from './TextPanels.tsx'
import './export.css'

const WAYS = [
  { label: 'JSX', Icon: Code, Panel: JsxPanel },
  { label: 'Scene file', Icon: FileBraces, Panel: FilePanel },
  { label: 'Link', Icon: Link, Panel: LinkPanel },
  { label: 'Poster', Icon: Image, Panel: PosterPanel, takesTime: true },
  { label: 'Video', Icon: Film, Panel: VideoPanel, takesTime: true },
  { label: 'GLB or STL', Icon: Box, Panel: MeshPanel, takesTime: true },
]

/** Every way to leave with the scene. Closing it cancels what is being made, and going to another tab of it doesn't. */
export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const scene = useDocument((state) => state.scene)
  const name = useLibrary((state) => state.current?.name ?? '')
  useHeldViewport()
  return (
    <Dialog title="Export" size="large" onClose={onClose}>
      <Tabs className="export" orientation="vertical">
        <TabList aria-label="Export as">
          {WAYS.map(({ label, Icon }) => (
            <Tab key={label} id={label}>
              <Icon aria-hidden />
              {label}
            </Tab>
          ))}
        </TabList>
        {WAYS.map(({ label, Panel, takesTime }) => (
          <TabPanel key={label} id={label} className="export-panel" shouldForceMount={takesTime}>
            <Panel name={name} scene={scene} />
          </TabPanel>
        ))}
      </Tabs>
    </Dialog>
  )
}
