import type { ReactNode, RefObject } from 'react'
import type { RaymarchCanvasHandle } from 'raymarch-kit'
import { download } from '../../../studio/src/export/download.ts'

/** Downloads the canvas's picture, to use as its `poster`. */
export function SaveImageButton({ canvas }: { canvas: RefObject<RaymarchCanvasHandle | null> }): ReactNode {
  const save = async (): Promise<void> => {
    const image = await canvas.current!.toBlob('image/webp', 0.92)
    // A browser that can't write WebP gives a PNG.
    download(image, image.type.replace('image/', 'poster.'))
  }
  return (
    <button type="button" className="lesson-button" onClick={save}>
      Save as poster
    </button>
  )
}
