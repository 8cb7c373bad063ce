// The ways to leave with something that takes a while to make: a poster, a video, and a mesh.
import { Download } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { type ExportOptions, renderImage, renderVideo } from 'raymarch-kit/export'
import type { NamedScene } from '../library/link.ts'
import { PAGES } from '../preview/contrast.ts'
import { usePlayback } from '../store/playback.ts'
import { Button } from '../ui/Button.tsx'
import { BlobPicture } from './BlobPicture.tsx'
import { download, fileName } from './download.ts'
import { glb, stl } from './files.ts'
import { hasSeam } from './seam.ts'
import { SIZES } from './sizes.ts'
import { useJob } from './useJob.ts'

interface Made {
  readonly file: Blob
  readonly extension: string
  readonly warning?: string
}

interface MakerProps {
  name: string
  /** What it makes, such as `poster`. */
  what: string
  about: string
  /** The options have the moment, the scroll and the theme that the viewport shows. */
  make: (options: ExportOptions) => Promise<Made>
  /** Its fields. */
  children: ReactNode
}

const IMAGE_TYPES = { PNG: 'png', JPEG: 'jpeg', WebP: 'webp' } as const
const VIDEO_TYPES = { MP4: 'mp4', WebM: 'webm' } as const
const MESHES = { GLB: glb, STL: stl }
const VIDEO_SIZES = { Small: { width: 640, height: 360 }, ...SIZES }
const USUAL_LOOP = 6
const SEAM =
  "It jumps where it starts again. Something in the scene never comes back: a steady rate, keys that don't repeat, or GLSL that reads the clock. A preset has a loop knob for this, in the gallery."

const sizeInWords = ({ size }: Blob): string =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`

/** One of a table's entries, and the field that chooses it. */
function useChoice<Value>(label: string, table: Record<string, Value>, first: string): [Value, ReactNode, string] {
  const [chosen, choose] = useState(first)
  const describe = (name: string): string => {
    const { width, height } = table[name] as { width?: number; height?: number }
    return width ? `${name}, ${width} × ${height}` : name
  }
  const field = (
    <select className="field" aria-label={label} value={chosen} onChange={({ target }) => choose(target.value)}>
      {Object.keys(table).map((name) => (
        <option key={name} value={name}>
          {describe(name)}
        </option>
      ))}
    </select>
  )
  return [table[chosen], field, chosen]
}

function Maker({ name, what, about, make, children }: MakerProps): ReactNode {
  const { running, failure, run } = useJob()
  const [made, setMade] = useState<Made>()
  const theme = usePlayback((state) => state.theme)
  const page = useRef<HTMLDivElement>(null)

  const start = (): Promise<void> =>
    run(`The ${what} failed`, async (job) => {
      setMade(undefined)
      const { time, scroll } = usePlayback.getState()
      const result = await make({ ...job, time, scroll, element: page.current! })
      job.signal.throwIfAborted()
      download(result.file, fileName(name, result.extension))
      setMade(result)
    })

  return (
    <>
      <p className="muted">{about}</p>
      <div className="export-stage" aria-live="polite">
        {/* The page that the scene takes its theme from. */}
        <div ref={page} className="export-page" style={{ colorScheme: theme, background: PAGES[theme].paper }} />
        {running && <progress aria-label={`Making the ${what}`} value={running.done} />}
        {failure && <p role="alert">{failure}</p>}
        {made && /^(image|video)\//.test(made.file.type) && <BlobPicture file={made.file} label={`The ${what}`} />}
        {made && (
          <p>
            Downloaded {fileName(name, made.extension)} <span className="muted">{sizeInWords(made.file)}</span>
          </p>
        )}
        {made?.warning && <p className="export-warning">{made.warning}</p>}
        {!running && !failure && !made && <p className="muted">The {what} is made here, in your browser.</p>}
      </div>
      <div className="export-actions">
        <fieldset disabled={Boolean(running)}>{children}</fieldset>
        {/* One button for both keeps the keyboard's focus. */}
        <Button
          variant={running ? 'plain' : 'primary'}
          icon={running ? undefined : Download}
          onPress={running?.cancel ?? start}
        >
          {running ? 'Cancel' : `Make the ${what}`}
        </Button>
      </div>
    </>
  )
}

export function PosterPanel({ name, scene }: NamedScene): ReactNode {
  const [size, sizeField] = useChoice('Size', SIZES, 'Full HD')
  const [type, typeField] = useChoice('Format', IMAGE_TYPES, 'PNG')
  async function make(options: ExportOptions): Promise<Made> {
    const file = await renderImage(scene, { ...options, ...size, type })
    return { file, extension: type }
  }
  return (
    <Maker
      name={name}
      what="poster"
      about="A picture through the scene's own camera, at the timeline's moment."
      make={make}
    >
      {sizeField}
      {typeField}
    </Maker>
  )
}

export function VideoPanel({ name, scene }: NamedScene): ReactNode {
  const [size, sizeField] = useChoice('Size', VIDEO_SIZES, 'Full HD')
  const [type, typeField] = useChoice('Format', VIDEO_TYPES, 'MP4')
  const [seconds, setSeconds] = useState(String(scene.loop ?? USUAL_LOOP))
  async function make(options: ExportOptions): Promise<Made> {
    const looping = { ...scene, loop: Number(seconds) }
    if (!(looping.loop > 0)) throw new Error('give its length in seconds, above 0')
    const warning = (await hasSeam(looping, { ...options, onProgress: undefined })) ? SEAM : undefined
    return { file: await renderVideo(looping, { ...options, ...size, type, time: 0 }), extension: type, warning }
  }
  return (
    <Maker name={name} what="video" about="A video that loops: each motion is fitted to its length." make={make}>
      {sizeField}
      {typeField}
      <label>
        <input
          className="field"
          type="number"
          min={0}
          step="any"
          value={seconds}
          onChange={({ target }) => setSeconds(target.value)}
        />{' '}
        seconds
      </label>
    </Maker>
  )
}

export function MeshPanel({ name, scene }: NamedScene): ReactNode {
  const [write, formatField, format] = useChoice('Format', MESHES, 'GLB')
  const make = async (options: ExportOptions): Promise<Made> => ({
    file: await write(scene, options, {}),
    extension: format.toLowerCase(),
  })
  return (
    <Maker
      name={name}
      what="mesh"
      about="The shapes as triangles. GLB keeps their colours, for Blender or a game, and STL is for a 3D printer. An endless floor is left out."
      make={make}
    >
      {formatField}
    </Maker>
  )
}
