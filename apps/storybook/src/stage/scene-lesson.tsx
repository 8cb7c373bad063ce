import type { StoryObj } from '@storybook/react-vite'
import { useCreateStore } from 'leva'
import { type ReactNode, useRef } from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle, type Scene } from 'raymarch-kit'
import { type SceneControlsOptions, useScenePanel } from 'raymarch-kit/leva'
import type { Preset } from 'raymarch-kit/presets'
import { Lesson, type LessonProps } from '../shell/Lesson.tsx'
import { type Controls, literal, useLessonControls } from './controls.ts'
import { StepsLegend } from './StepsLegend.tsx'

type Page = Pick<LessonProps, 'title' | 'text' | 'terms' | 'formula' | 'step' | 'beside'>

/** A lesson whose picture is a scene. Its children lie over that picture. */
export function ScenePage({
  scene,
  children,
  ...page
}: Omit<LessonProps, 'children'> & { scene: Scene; children?: ReactNode }): ReactNode {
  const canvas = useRef<RaymarchCanvasHandle>(null)
  return (
    <Lesson {...page} canvas={canvas} below={scene.view === 'steps' && <StepsLegend />}>
      <RaymarchCanvas ref={canvas} scene={scene} aria-label={page.title} />
      {children}
    </Lesson>
  )
}

export interface SceneLesson<Values> extends Page {
  /** A module that exports the function `scene`, and that module's text. */
  module: { scene: (values: Values) => Scene }
  source: string
  /** What that module imports, by name. */
  files?: Record<string, string>
  controls: Controls<NoInfer<Values>>
}

/** A story that draws the scene which a short function makes of its controls, and shows that function. */
export function sceneLesson<Values extends object>({
  module,
  source,
  files,
  controls,
  ...page
}: SceneLesson<Values>): StoryObj {
  function SceneStory(): ReactNode {
    const [values, , store] = useLessonControls(controls)
    const usage = `import { RaymarchCanvas } from 'raymarch-kit'
import { scene } from './scene'

const tweaked = scene(${literal(values)})

export const Picture = () => <RaymarchCanvas scene={tweaked} />`
    return (
      <ScenePage
        {...page}
        store={store}
        scene={module.scene(values)}
        code={{ 'scene.ts': source, ...files, 'Picture.tsx': usage }}
      />
    )
  }
  return { render: () => <SceneStory /> }
}

/** A story of a preset or a scene, with the panel that `useSceneControls` makes for it. */
export function panelLesson<Knobs extends Preset['knobs']>(
  source: Preset<Knobs> | Scene,
  { initial, ...page }: Page & Pick<SceneControlsOptions<Knobs>, 'initial'>,
): StoryObj {
  function PanelStory(): ReactNode {
    const store = useCreateStore()
    const { scene, toCode } = useScenePanel(source, { store, initial })
    const code =
      typeof source === 'function'
        ? `import { RaymarchCanvas } from 'raymarch-kit'
import { ${source.id} } from 'raymarch-kit/presets'

const scene = ${toCode()}

export const Backdrop = () => <RaymarchCanvas background scene={scene} />`
        : `import { RaymarchCanvas, type Scene } from 'raymarch-kit'

const scene: Scene = ${toCode()}

export const Picture = () => <RaymarchCanvas scene={scene} />`
    return <ScenePage {...page} store={store} scene={scene} code={code} />
  }
  return { render: () => <PanelStory /> }
}
