import { useCreateStore } from 'leva'
import {
  type ChangeEvent,
  type ClipboardEvent,
  type DragEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle } from 'raymarch-kit'
import { type MaterialControlsOptions, useMaterialControls } from 'raymarch-kit/leva'
import { SHADERTOY_TABS, ShadertoyMaterial, type ShadertoyTabs } from 'raymarch-kit/three'
import { CopyButton } from '../shell/CopyButton.tsx'
import { Lesson, type LessonText } from '../shell/Lesson.tsx'
import { isInStorybook } from '../shell/story-url.ts'
import { Channels } from './Channels.tsx'
import {
  draftOf,
  isExport,
  NEW_TABS,
  sourceOf,
  type TabName,
  tabsOf,
  withChannel,
  withCode,
  withoutTab,
} from './draft.ts'
import { Editor } from './Editor.tsx'
import { readCode, readPicture } from './files.ts'
import { Tabs } from './Tabs.tsx'
import { usageOf } from './usage.ts'
import { useDraft } from './useDraft.ts'
import { useLiveSource } from './useLiveSource.ts'
import './playground.css'

interface PlaygroundProps extends Omit<LessonText, 'code'> {
  /** Names this page's draft in the browser's storage. */
  id: string
  tabs: ShadertoyTabs
  uniforms: Record<string, number | string>
  settings?: MaterialControlsOptions['settings']
}

const EXPORT_KEY = /"(?:Shader|renderpass)"\s*:/

export function Playground({ id, tabs, uniforms, settings, ...text }: PlaygroundProps): ReactNode {
  const store = useCreateStore()
  const [sample] = useState(() => draftOf(tabs))
  const { draft, change, undo, redo, warning } = useDraft(store, `raymarch-kit.draft.${id}`, sample)
  const [chosen, setChosen] = useState(tabsOf(draft)[0])
  const shown = draft.tabs[chosen] ? chosen : 'image'
  // A notice is about one draft, and goes with the next change.
  const [notice, setNotice] = useState({ text: '', draft })
  const [material] = useState(() => new ShadertoyMaterial(sourceOf(draft), { uniforms, channels: draft.channels }))
  const canvas = useRef<RaymarchCanvasHandle>(null)
  const { isChecked, mistake } = useLiveSource(material, canvas, draft)
  useMaterialControls(material, { store, settings })
  useEffect(() => () => material.dispose(), [material])

  const refuse = (what: string) => (error: Error) =>
    setNotice({ text: `${what} wasn't opened: ${error.message.replace(/^source: /, '')}. Your tabs are kept.`, draft })
  /** An export replaces every tab, and plain code only the one that is shown. */
  const load = async (source: string): Promise<void> => {
    const opened = draftOf(source)
    const isWhole = isExport(opened) || tabsOf(opened).length > 1
    change((last) => (isWhole ? opened : withCode(last, shown, opened.tabs.image!.code)))
    if (isWhole) setChosen('image')
  }
  const open = (file: File): void => void readCode(file).then(load).catch(refuse(file.name))
  const wire = (channel: string, source: string): void => change((last) => withChannel(last, shown, channel, source))
  const wirePicture = (channel: string, file: File): void =>
    void readPicture(file).then((url) => wire(channel, url), refuse(file.name))
  const addTab = (name: TabName): void => {
    change((last) => withCode(last, name, NEW_TABS[name]!))
    setChosen(name)
  }

  const takeChoice = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.[0]) open(target.files[0])
    // Otherwise choosing the same file again, after an edit, would be no change.
    target.value = ''
  }
  const takePaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData.getData('text')
    if (!EXPORT_KEY.test(pasted)) return
    event.preventDefault()
    event.stopPropagation()
    load(pasted).catch(refuse('The pasted export'))
  }
  const takeDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files
    if (!file) return
    event.preventDefault()
    event.stopPropagation()
    open(file)
  }

  const tuned = Object.entries(uniforms).map(([name, start]) => [name, store.get(name) ?? start])
  const usage = usageOf(draft, Object.fromEntries(tuned))
  const editor = (
    <section className="playground" aria-label="Editor">
      <div className="playground-bar">
        <label className="lesson-button">
          Open a file
          <input type="file" onChange={takeChoice} />
        </label>
        <button type="button" className="lesson-button" disabled={!undo} onClick={undo}>
          Undo
        </button>
        <button type="button" className="lesson-button" disabled={!redo} onClick={redo}>
          Redo
        </button>
        <CopyButton label="Copy link" text={() => (isInStorybook() ? window.parent : window).location.href} />
      </div>
      <p role="status" data-wrong>
        {(notice.draft === draft && notice.text) || warning}
      </p>
      <Tabs
        draft={draft}
        shown={shown}
        wrong={mistake?.source}
        onShow={setChosen}
        onAdd={addTab}
        onRemove={(name) => change((last) => withoutTab(last, name))}
      />
      {/* Every editor stays mounted, so that each tab keeps its cursor and its own undo. */}
      {tabsOf(draft).map((name) => (
        <div key={name} hidden={name !== shown}>
          <Editor
            title={SHADERTOY_TABS[name]}
            code={draft.tabs[name]!.code}
            onChange={(code) => change((last) => withCode(last, name, code), name)}
            line={mistake?.source === SHADERTOY_TABS[name] ? mistake.line : undefined}
            message={mistake?.message}
          />
        </div>
      ))}
      <output data-wrong={mistake !== undefined}>
        {mistake?.message ?? (isChecked ? 'No errors.' : 'Compiling…')}
      </output>
      <Channels draft={draft} shown={shown} onWire={wire} onPicture={wirePicture} />
    </section>
  )
  return (
    <div onPasteCapture={takePaste} onDropCapture={takeDrop} onDragOver={(event) => event.preventDefault()}>
      <Lesson {...text} store={store} canvas={canvas} beside={editor} code={{ 'Backdrop.tsx': usage }}>
        <RaymarchCanvas ref={canvas} material={material} onError={() => {}} aria-label="What the shader draws" />
      </Lesson>
    </div>
  )
}
