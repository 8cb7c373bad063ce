import { type ReactNode, useRef, useState } from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle } from 'raymarch-kit'
import { lava } from 'raymarch-kit/presets'
import { parseScene, type Scene, stringifyScene } from 'raymarch-kit/scene'
import { download } from '../../../studio/src/export/download.ts'
import { Lesson } from '../shell/Lesson.tsx'
import { Editor } from '../your-own-shader/Editor.tsx'
import './motion.css'
import pendant from './pendant.json?raw'

const USAGE = `import { RaymarchCanvas } from 'raymarch-kit'
import { parseScene } from 'raymarch-kit/scene'
import text from './scene.json?raw'

const scene = parseScene(text)

export const Picture = () => <RaymarchCanvas scene={scene} />`

interface Draft {
  text: string
  /** The last one that opened. */
  scene: Scene
  error?: Error & { line?: number }
}

const FIRST_DRAFT: Draft = { text: pendant, scene: parseScene(pendant) }

function edited(draft: Draft, text: string): Draft {
  try {
    return { text, scene: parseScene(text) }
  } catch (error) {
    return { ...draft, text, error: error as Error }
  }
}

export function FileLesson(): ReactNode {
  const [{ text, scene, error }, setDraft] = useState(FIRST_DRAFT)
  const canvas = useRef<RaymarchCanvasHandle>(null)
  const picker = useRef<HTMLInputElement>(null)
  const edit = (next: string): void => setDraft((draft) => edited(draft, next))
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files!
    if (file) edit(await file.text())
    // Otherwise the same file could not be opened twice.
    input.value = ''
  }
  const save = (): void => download(new Blob([text], { type: 'application/json' }), 'scene.json')
  const startFromLava = (): void => edit(stringifyScene(lava({ theme: 'dark', side: 'center', loop: 12 })))

  return (
    <Lesson
      title="A scene is a file"
      canvas={canvas}
      code={USAGE}
      onReset={() => setDraft(FIRST_DRAFT)}
      text={
        <p>
          This picture is the JSON below and nothing else, motion included, so it can live in a CMS or go to a client.{' '}
          <b>Edit it</b>: change a colour, or a wave's <code>period</code>. Then make a mistake. <code>parseScene</code>{' '}
          says where it is, and the last good picture stays.
        </p>
      }
      below={
        <output className="motion-status" data-failed={error && ''}>
          {error?.message ?? 'The file is good.'}
        </output>
      }
      beside={
        <div className="motion-file">
          <div className="lesson-buttons">
            <button type="button" className="lesson-button" onClick={() => picker.current!.click()}>
              Open
            </button>
            <button type="button" className="lesson-button" onClick={save}>
              Save
            </button>
            <button type="button" className="lesson-button" onClick={startFromLava}>
              Start from lava
            </button>
            <input ref={picker} hidden type="file" accept=".json,.jsonc" onChange={({ target }) => void open(target)} />
          </div>
          <Editor title="scene.json" code={text} onChange={edit} line={error?.line} message={error?.message} />
        </div>
      }
    >
      <RaymarchCanvas ref={canvas} scene={scene} aria-label="The scene that the file describes" />
    </Lesson>
  )
}
