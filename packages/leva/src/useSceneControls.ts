import { type Fields, type ParameterSet, type Preset, type Scene, stringifyScene } from '@raymarch-kit/scene'
import { useMemo } from 'react'
import { sceneFields } from './scene-fields.ts'
import { toCode } from './to-code.ts'
import { type Field, type PanelOptions, type Tweak, usePanel, withTweaks, type Writers } from './usePanel.ts'

export interface SceneControlsOptions<Knobs extends ParameterSet = ParameterSet> extends PanelOptions {
  /** Where the controls start: a preset's knobs, or fields to put in place of a scene's own. */
  initial?: Fields<Knobs> | Partial<Scene>
  /** For a scene: also shows the camera, the sun, the sky, the settings and each node's place where it doesn't give them. */
  all?: boolean
}

export interface ScenePanel {
  scene: Scene
  /** What "copy as code" copies, such as `orbit({ blend: 0.42 })`. */
  toCode: () => string
}

function knobFields({ knobs }: Preset, initial: Record<string, unknown> = {}): Field[] {
  return Object.entries(knobs).map(([name, hints]) => ({
    keys: [name],
    path: name,
    value: initial[name] ?? hints.default,
    hints,
  }))
}

/** `start` is the preset's knobs, or else the scene. */
function sceneOf(preset: Preset | undefined, start: object, tweaks: Tweak[]): Scene {
  const tweaked = withTweaks(start, tweaks)
  return preset ? preset(tweaked as Fields<ParameterSet>) : (tweaked as Scene)
}

/** `useSceneControls`, for a page that also shows the code. */
export function useScenePanel<Knobs extends ParameterSet>(
  source: Preset<Knobs> | Scene,
  { store, initial, all }: SceneControlsOptions<NoInfer<Knobs>> = {},
): ScenePanel {
  const preset = typeof source === 'function' ? (source as unknown as Preset) : undefined
  if (preset && !preset.knobs)
    throw new TypeError('useSceneControls: expected a preset or a scene, got another function')
  const start = useMemo(() => {
    if (preset) return { ...initial }
    const scene = (initial ? { ...source, ...initial } : source) as Scene
    return all && !scene.lights ? { ...scene, lights: [{ type: 'directional' }] } : scene
  }, [preset, source, initial, all])

  const write = (moved: Tweak[]): string => {
    const code = toCode(withTweaks(start, moved))
    return preset ? `${preset.id}(${code === '{}' ? '' : code})` : code
  }
  const fields = preset ? knobFields(preset, start as Record<string, unknown>) : sceneFields(start as Scene, all)
  const writers: Writers = { code: write, file: (moved) => stringifyScene(sceneOf(preset, start, moved)) }
  const tweaks = usePanel(preset?.id ?? 'scene', fields, writers, store)
  const scene = useMemo(() => sceneOf(preset, start, tweaks), [preset, start, tweaks])
  return { scene, toCode: () => write(tweaks) }
}

/** Makes a Leva panel for a preset's knobs or a scene's values, and returns the tweaked scene. */
export function useSceneControls<Knobs extends ParameterSet>(
  source: Preset<Knobs> | Scene,
  options?: SceneControlsOptions<NoInfer<Knobs>>,
): Scene {
  return useScenePanel(source, options).scene
}
