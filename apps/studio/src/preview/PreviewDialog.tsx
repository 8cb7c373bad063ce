import { Moon, Sun, TextAlignCenter, TextAlignEnd, TextAlignStart } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import * as presets from 'raymarch-kit/presets'
import { setSetting } from '../editing/change.ts'
import { useDocument } from '../store/document.ts'
import { usePlayback } from '../store/playback.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { type Segment, Segments } from '../ui/Segments.tsx'
import { CostTable } from './CostTable.tsx'
import { Hero } from './Hero.tsx'
import { useCosts } from './useCosts.ts'
import { useHeldViewport } from './useHeldViewport.ts'
import { useWords, type Words } from './words.ts'
import './preview.css'

const THEMES: Segment<'light' | 'dark'>[] = [
  { value: 'light', label: 'Light page', icon: Sun },
  { value: 'dark', label: 'Dark page', icon: Moon },
]
const SIDES: Segment<Words['side']>[] = [
  { value: 'left', label: 'Words on the left', icon: TextAlignStart },
  { value: 'center', label: 'Words in the middle', icon: TextAlignCenter },
  { value: 'right', label: 'Words on the right', icon: TextAlignEnd },
]
const PRESETS = presets as unknown as Record<string, presets.Preset>

/** Where the view goes on a wide page, so that it is clear of the words. On an upright one it goes under them. */
const ALIGNMENTS: Record<Words['side'], number> = { left: 0.85, center: 0, right: -0.85 }

function makeRoom(side: Words['side']): void {
  const { camera } = useDocument.getState().scene
  setSetting('camera', { ...camera, minAspect: camera?.minAspect || 1, alignX: ALIGNMENTS[side], alignY: -1 })
}

function WordsField({ name, label }: { name: 'headline' | 'line'; label: string }): ReactNode {
  const value = useWords((words) => words[name])
  return (
    <label>
      <span className="muted">{label}</span>
      <input className="field" value={value} onChange={({ target }) => useWords.setState({ [name]: target.value })} />
    </label>
  )
}

/** The scene as the top of a page, on a wide screen and on a phone, with what it costs. */
export function PreviewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const scene = useDocument((state) => state.scene)
  const side = useWords((words) => words.side)
  const [theme, setTheme] = useState(usePlayback.getState().theme)
  const [presetName, setPresetName] = useState('lava')
  const [hasDrawn, setHasDrawn] = useState(false)
  const outcome = useCosts(scene, PRESETS[presetName], hasDrawn)
  useHeldViewport()
  // The pages hold still until the measuring is over, which has the GPU to itself.
  const hero = { scene, theme, paused: !outcome, onSettle: () => setHasDrawn(true) }

  const presetField = (
    <select
      className="field"
      aria-label="The preset to compare with"
      value={presetName}
      onChange={({ target }) => setPresetName(target.value)}
    >
      {Object.keys(PRESETS).map((name) => (
        <option key={name} value={name}>
          The preset {name}
        </option>
      ))}
    </select>
  )

  return (
    <Dialog title="Preview on a page" size="large" onClose={onClose}>
      <div className="preview">
        <div className="preview-fields">
          <WordsField name="headline" label="Headline" />
          <WordsField name="line" label="Second line" />
          <Segments label="Place" options={SIDES} value={side} onChange={(next) => useWords.setState({ side: next })} />
          <Button onPress={() => makeRoom(side)}>Make room for the words</Button>
          <Segments label="Theme" options={THEMES} value={theme} onChange={setTheme} />
        </div>
        <div className="preview-pages">
          <Hero {...hero} shape="wide" />
          <Hero {...hero} shape="upright" />
        </div>
        {outcome?.failure ? (
          <p role="alert">Its cost can't be measured. {outcome.failure}</p>
        ) : (
          <CostTable costs={outcome?.costs} presetField={presetField} />
        )}
      </div>
    </Dialog>
  )
}
