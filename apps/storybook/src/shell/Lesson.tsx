import { type ReactNode, type RefObject, useRef, useState, type WheelEvent } from 'react'
import type { RaymarchCanvasHandle } from 'raymarch-kit'
import { Code } from './Code.tsx'
import { CopyButton } from './CopyButton.tsx'
import { CourseLinks, CoursePlace } from './CourseLinks.tsx'
import { ExportButtons } from './ExportButtons.tsx'
import { Definitions, Formula, type FormulaText } from './Formula.tsx'
import { Panel, type Store } from './Panel.tsx'
import { SaveImageButton } from './SaveImageButton.tsx'
import { embedCode } from './story-url.ts'
import { useExportable } from './useExportable.ts'
import { useValuesInUrl } from './useValuesInUrl.ts'
import './lesson.css'

export interface LessonText {
  title: string
  /** A few sentences on what to try. */
  text: ReactNode
  /** The words that the course first uses here, each with its meaning. One that `text` defines goes in a `<dfn>`. */
  terms?: Record<string, string>
  formula?: FormulaText
  /** The few lines that the lesson teaches, shown under its formula. Take them from the file with `excerpt`. */
  step?: string
  /** The code to copy, or several files by name. Import a file with `?raw`, so that what is shown is what runs. */
  code: string | Record<string, string>
}

export interface LessonProps extends LessonText {
  /** From `useCreateStore`. Its values are kept in the story's URL. */
  store?: Store
  /** Adds a button that saves this canvas's picture. */
  canvas?: RefObject<RaymarchCanvasHandle | null>
  /** A `picture` is at least 16 : 10, for a canvas to fill. A `page` is as tall as its content. */
  stage?: 'picture' | 'page'
  /** Goes between the picture and the panel, and stays in view with them: a legend or a readout, of a line or two. */
  below?: ReactNode
  /** Goes after the text, and scrolls with it: a table or an editor. */
  beside?: ReactNode
  /** Goes first among the buttons under the panel. */
  actions?: ReactNode
  /** Reset restores the panel and mounts `children` afresh. This is for state that the story keeps elsewhere. */
  onReset?: () => void
  /** Tells the story's test that it makes a mistake on purpose. */
  showsError?: boolean
  children: ReactNode
}

/** The wheel scrolls the page, even over a camera that zooms. A pinch arrives as a wheel with Ctrl held, and zooms. */
function keepWheelForPage(event: WheelEvent): void {
  if (!event.ctrlKey) event.stopPropagation()
}

/** The page of every story. Its picture and panel stay in view while its text and code scroll. */
export function Lesson(props: LessonProps): ReactNode {
  const { title, text, terms, formula, step, code, store, canvas, stage = 'picture', below, beside } = props
  const files = Object.entries(typeof code === 'string' ? { Code: code } : code)
  const resetValues = useValuesInUrl(store)
  const [resets, setResets] = useState(0)
  const bench = useRef<HTMLDivElement>(null)
  const exportable = useExportable(bench, canvas)
  const reset = (): void => {
    resetValues()
    props.onReset?.()
    setResets(resets + 1)
  }
  return (
    <main className="lesson" data-stage={stage} data-shows-error={props.showsError || undefined}>
      <div ref={bench} className="lesson-bench">
        <div key={resets} className={`lesson-stage lesson-${stage}`} onWheelCapture={keepWheelForPage}>
          {props.children}
          <p className="lesson-hint">Drag to turn. Pinch, or Ctrl + wheel, to zoom.</p>
        </div>
        <div className="lesson-tools">
          {below}
          {store && <Panel store={store} />}
          <div className="lesson-buttons">
            {props.actions}
            <button type="button" className="lesson-button" onClick={reset}>
              Reset
            </button>
            {canvas && <SaveImageButton canvas={canvas} />}
            <CopyButton label="Copy as iframe" text={() => embedCode(title)} />
          </div>
          {exportable && <ExportButtons {...exportable} title={title} />}
        </div>
      </div>
      <div className="lesson-reading">
        <header className="lesson-text">
          <CoursePlace />
          <h1>{title}</h1>
          <div>{text}</div>
          {terms && <Definitions kind="terms" entries={terms} />}
          {formula && <Formula formula={formula} />}
        </header>
        {step && <Code name="The key lines" source={step} />}
        {beside}
        <CourseLinks />
        {files.map(([name, source]) => (
          <Code key={name} name={name} source={source} />
        ))}
      </div>
    </main>
  )
}
