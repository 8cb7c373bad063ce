import { type ReactNode, useEffect, useState } from 'react'
import { download } from './download.ts'
import { glb, json, type MakeFile, mp4, png, type Size, stl } from './files.ts'
import type { Exportable } from './useExportable.ts'

interface Format {
  label: string
  extension: string
  make: MakeFile
}

const PICTURES: Format[] = [
  { label: 'PNG image', extension: 'png', make: png },
  { label: 'MP4 video', extension: 'mp4', make: mp4 },
]
const SHAPES: Format[] = [
  { label: 'GLB', extension: 'glb', make: glb },
  { label: 'STL', extension: 'stl', make: stl },
  { label: 'Scene file', extension: 'json', make: json },
]
const SIZES: Record<string, Size> = {
  'As shown': {},
  'Full HD': { width: 1920, height: 1080 },
  '4K': { width: 3840, height: 2160 },
  '8K': { width: 7680, height: 4320 },
  Square: { width: 2048, height: 2048 },
  Upright: { width: 1080, height: 1920 },
}

/** Saves what a canvas shows, in files that are named after `title`. */
export function ExportButtons({ container, isScene, title }: Exportable & { title: string }): ReactNode {
  const [size, setSize] = useState('As shown')
  const [running, setRunning] = useState<{ label: string; control: AbortController }>()
  const [done, setDone] = useState(0)
  const [failure, setFailure] = useState<string>()
  useEffect(() => () => running?.control.abort(), [running])

  async function save({ label, extension, make }: Format): Promise<void> {
    if (running) return
    const control = new AbortController()
    const { signal } = control
    setFailure(undefined)
    setDone(0)
    setRunning({ label, control })
    try {
      const file = await make(container, { signal, onProgress: setDone }, SIZES[size])
      download(file, `${title.toLowerCase().replace(/\W+/g, '-')}.${extension}`)
    } catch (error) {
      if (!signal.aborted) setFailure(`${label}: ${(error as Error).message}`)
    }
    setRunning(undefined)
  }

  return (
    <fieldset className="lesson-buttons lesson-export" aria-label="Export">
      <label>
        Export{' '}
        <select
          className="lesson-button"
          aria-label="Export size"
          value={size}
          onChange={({ target }) => setSize(target.value)}
        >
          {Object.keys(SIZES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {[...PICTURES, ...(isScene ? SHAPES : [])].map((format) => (
        // A disabled button would lose the keyboard's focus.
        <button
          key={format.label}
          type="button"
          className="lesson-button"
          aria-disabled={Boolean(running)}
          onClick={() => save(format)}
        >
          {format.label}
        </button>
      ))}
      {running && (
        <div>
          <progress aria-label={`Exporting: ${running.label}`} value={done} />
          <button type="button" className="lesson-button" onClick={() => running.control.abort()}>
            Cancel
          </button>
        </div>
      )}
      {failure && <p role="alert">{failure}</p>}
    </fieldset>
  )
}
