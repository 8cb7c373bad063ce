import type { StoryObj } from '@storybook/react-vite'
import { type ReactNode, useState } from 'react'
import { RaymarchCanvas } from 'raymarch-kit'
import { withBlocks } from 'raymarch-kit/glsl'
import { ShaderMaterial } from 'three'
import { Lesson, type LessonText } from '../shell/Lesson.tsx'
import { type Controls, literal, useLessonControls } from './controls.ts'
import { type Label, Overlay, type Point } from './Overlay.tsx'

type Uniforms = Record<string, number | boolean | string | number[]>

export interface ShaderLesson<Values> extends Omit<LessonText, 'code' | 'step'> {
  /** The files of the fragment shader, by name. They run joined, in this order. */
  code: Record<string, string>
  /** A control for each uniform, by its name. */
  controls: Controls<Values>
  /** The lines that the lesson teaches. A function can put the panel's values in them. */
  step?: string | ((values: Values) => string)
  labels?: (values: Values) => Label[]
  /** What a drag to `point` sets. */
  drag?: (point: Point, values: Values) => Partial<NoInfer<Values>>
  /** Whether a mouse drags with no button held. */
  followsHover?: (values: Values) => boolean
  below?: ReactNode
  beside?: ReactNode
}

function usage(files: string[], uniforms: Uniforms): string {
  const names = files.map((_, index) => (index === files.length - 1 ? 'source' : 'helpers'))
  return `import { RaymarchCanvas } from 'raymarch-kit'
import { withBlocks } from 'raymarch-kit/glsl'
import { ShaderMaterial } from 'three'
${files.map((file, index) => `import ${names[index]} from './${file}?raw'`).join('\n')}

const material = new ShaderMaterial({ fragmentShader: withBlocks(${names.join(' + ')}) })
const uniforms = ${literal(uniforms)}

export const Picture = () => <RaymarchCanvas material={material} uniforms={uniforms} />`
}

/** A story that runs a short shader, and shows that same source. */
export function shaderLesson<Values extends Uniforms>(lesson: ShaderLesson<Values>): StoryObj {
  const { code, controls, step, labels, drag, followsHover, ...page } = lesson
  function ShaderStory(): ReactNode {
    const [values, set, store] = useLessonControls(controls)
    const [material] = useState(() => new ShaderMaterial({ fragmentShader: withBlocks(Object.values(code).join('')) }))
    const shown = {
      ...Object.fromEntries(Object.entries(code).toReversed()),
      'Picture.tsx': usage(Object.keys(code), values),
    }
    return (
      <Lesson {...page} store={store} step={typeof step === 'function' ? step(values) : step} code={shown}>
        <RaymarchCanvas material={material} uniforms={values} aria-label={page.title} />
        <Overlay
          labels={labels?.(values)}
          followsHover={followsHover?.(values)}
          onDrag={drag && ((point) => set(drag(point, values)))}
        />
      </Lesson>
    )
  }
  return { render: () => <ShaderStory /> }
}
