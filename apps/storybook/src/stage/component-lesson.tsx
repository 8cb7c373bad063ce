import type { StoryObj } from '@storybook/react-vite'
import type { ReactNode } from 'react'
import { Lesson, type LessonProps, type LessonText } from '../shell/Lesson.tsx'
import { type Controls, useLessonControls } from './controls.ts'
import { toJson } from '../shell/story-url.ts'
import { useLiveText } from './useLiveText.ts'

export interface ComponentLesson<Props> extends Omit<LessonText, 'code'>, Pick<LessonProps, 'stage'> {
  /** The files that run, by name. The first exports the component, and is named after it. */
  code: Record<string, string>
  /** A control for each of the component's props. */
  controls: Controls<Props>
  /** The component with these props, and whatever lets a drag set them. */
  picture: (props: Props, set: (next: Partial<Props>) => void) => ReactNode
  below?: (props: Props) => ReactNode
}

function usage(file: string, props: object): string {
  const name = file.replace('.tsx', '')
  const attributes = Object.entries(props).map(([prop, value]) => `    ${prop}={${toJson(value)}}\n`)
  return `import { ${name} } from './${file}'

export const Picture = () => (
  <${name}
${attributes.join('')}  />
)`
}

/** A story that renders a component with the panel's values as its props, and shows that call and its source. */
export function componentLesson<Props extends object>(lesson: ComponentLesson<Props>): StoryObj {
  const { code, controls, picture, below, ...page } = lesson
  function ComponentStory(): ReactNode {
    const [props, set, store] = useLessonControls(controls)
    useLiveText(store)
    const shown = { 'Picture.tsx': usage(Object.keys(code)[0], props), ...code }
    return (
      <Lesson {...page} store={store} code={shown} below={below?.(props)}>
        {picture(props, set)}
      </Lesson>
    )
  }
  return { render: () => <ComponentStory /> }
}
