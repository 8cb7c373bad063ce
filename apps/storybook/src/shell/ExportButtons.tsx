import { type ReactNode, useState } from 'react'
import { download, fileName } from '../../../studio/src/export/download.ts'
import { glb, json, type MakeFile, mp4, png, type Size, stl } from '../../../studio/src/export/files.ts'
import { SIZES } from '../../../studio/src/export/sizes.ts'
import { useJob } from '../../../studio/src/export/useJob.ts'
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
const CHOICES: Record<string, Size> = { 'As shown': {}, ...SIZES }

/** Saves what a canvas shows, in files that are named after `title`. */
export function ExportButtons({ container, isScene, title }: Exportable & { title: string }): ReactNode {
  const [size, setSize] = useState('As shown')
  const { running, failure, run } = useJob()
  const save = ({ label, extension, make }: Format): Promise<void> =>
    run(label, async (job) => download(await make(container, job, CHOICES[size]), fileName(title, extension)))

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
          {Object.keys(CHOICES).map((name) => (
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
          <progress aria-label={`Exporting: ${running.label}`} value={running.done} />
          <button type="button" className="lesson-button" onClick={running.cancel}>
            Cancel
          </button>
        </div>
      )}
      {failure && <p role="alert">{failure}</p>}
    </fieldset>
  )
}
