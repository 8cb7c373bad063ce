import { Camera, Magnet, Moon, Move, Rotate3d, Scaling, Sun, Undo2 } from 'lucide-react'
import { type ReactNode, useCallback, useState } from 'react'
import { CreateBar } from '../shell/CreateBar.tsx'
import { usePlayback } from '../store/playback.ts'
import { type Tool, useView } from '../store/view.ts'
import { Button, IconButton } from '../ui/Button.tsx'
import { type Segment, Segments } from '../ui/Segments.tsx'
import { mountViewport } from './mount-viewport.ts'
import { returnToCamera, setCameraToView } from './Orbit.ts'
import './viewport.css'

const TOOLS: Segment<Tool>[] = [
  { value: 'translate', label: 'Move', icon: Move, shortcut: 'W' },
  { value: 'rotate', label: 'Turn', icon: Rotate3d, shortcut: 'E' },
  { value: 'scale', label: 'Scale', icon: Scaling, shortcut: 'R' },
]

const THEMES: Segment<'light' | 'dark'>[] = [
  { value: 'light', label: 'On a light page', icon: Sun },
  { value: 'dark', label: 'On a dark page', icon: Moon },
]

function Tools(): ReactNode {
  const tool = useView((state) => state.tool)
  const snaps = useView((state) => state.snaps)
  return (
    <div className="floating tools">
      <Segments label="Tool" options={TOOLS} value={tool} onChange={(next) => useView.setState({ tool: next })} />
      <IconButton
        label="Snap"
        shortcut="S, or hold Shift"
        icon={Magnet}
        aria-pressed={snaps}
        onPress={() => useView.setState({ snaps: !snaps })}
      />
    </div>
  )
}

function CameraChoice(): ReactNode {
  const isOrbiting = useView(({ orbit }) => orbit !== undefined)
  if (!isOrbiting) return null
  return (
    <div className="floating camera-choice">
      <Button variant="quiet" icon={Undo2} onPress={returnToCamera}>
        Back to camera
      </Button>
      <Button variant="quiet" icon={Camera} onPress={setCameraToView}>
        Use this view
      </Button>
    </div>
  )
}

export function Viewport(): ReactNode {
  const theme = usePlayback((state) => state.theme)
  const [problem, setProblem] = useState<Error>()
  const [isLoading, setIsLoading] = useState(false)
  const mount = useCallback((element: HTMLDivElement) => mountViewport(element, setProblem, setIsLoading), [])
  return (
    <div className="viewport">
      <div
        ref={mount}
        className="stage"
        data-theme={theme}
        role="application"
        aria-label="Viewport. Arrow keys slide the view, and with Shift they orbit."
        tabIndex={0}
      />
      <CreateBar />
      <Tools />
      <CameraChoice />
      <div className="floating themes">
        <Segments
          label="Page"
          options={THEMES}
          value={theme}
          onChange={(next) => usePlayback.setState({ theme: next })}
        />
      </div>
      {isLoading && <p className="floating loading">Preparing the picture…</p>}
      {problem && (
        <p className="problem" role="alert">
          {problem.message}
        </p>
      )}
    </div>
  )
}
