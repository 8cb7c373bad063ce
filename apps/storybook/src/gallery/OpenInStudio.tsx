import { type CSSProperties, type ReactNode, useEffect, useState } from 'react'
import type { Scene } from 'raymarch-kit'
import { writeLink } from '../../../studio/src/library/link.ts'
import { STUDIO_PATH } from '../shell/studio.ts'

interface OpenInStudioProps {
  name: string
  scene: Scene
  /** The colour that stands in for each of the reader's CSS variables. */
  variables: CSSProperties
}

/** A link that opens a copy of the scene, as it is now, in the Studio. */
export function OpenInStudio({ name, scene, variables }: OpenInStudioProps): ReactNode {
  const [link, setLink] = useState<string | Error>('')
  // The Studio lacks those variables too. With a fallback they show there, and still work on the reader's own page.
  const file = JSON.stringify(scene).replaceAll(/var\(\s*(--[^\s,)]+)\s*\)/g, (whole, variable: keyof CSSProperties) =>
    variables[variable] ? `var(${variable}, ${variables[variable]})` : whole,
  )
  useEffect(() => {
    let isWanted = true
    const show = (outcome: string | Error): void => {
      if (isWanted) setLink(outcome)
    }
    writeLink(name, JSON.parse(file) as Scene).then(show, show)
    return () => void (isWanted = false)
  }, [name, file])
  if (link instanceof Error)
    return <span className="lesson-studio-failure">It can't open in the Studio. {link.message}.</span>
  return (
    <a className="lesson-button lesson-studio" href={STUDIO_PATH + link} target="_blank" rel="noopener">
      Open in Studio
    </a>
  )
}
