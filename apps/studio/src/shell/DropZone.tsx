import { Import } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { addFiles } from '../editing/files.ts'

/** Takes files that are dropped anywhere on the page. */
export function DropZone(): ReactNode {
  const [isOver, setIsOver] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      setIsOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null))
      if (event.type === 'drop') void addFiles([...event.dataTransfer.files])
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal })
    }
    return () => listening.abort()
  }, [])
  return (
    isOver && (
      <div className="drop-zone">
        <p>
          <Import aria-hidden /> Drop an SVG, an image, a glTF model or a scene file
        </p>
      </div>
    )
  )
}
