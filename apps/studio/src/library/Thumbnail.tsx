import { type ReactNode, useEffect, useRef, useState } from 'react'
import { renderImage } from 'raymarch-kit/export'
import { BlobPicture } from '../export/BlobPicture.tsx'
import { library } from './connect.ts'
import { readStored } from './Draft.ts'
import type { Entry } from './Shelf.ts'

const SIZE = { width: 320, height: 200 }

/** Each is drawn once, and kept until its scene changes. */
async function thumbnailOf(entry: Entry, element: HTMLElement, signal: AbortSignal): Promise<Blob> {
  const kept = await library.shelf.readThumbnail(entry.key).catch(() => undefined)
  if (kept) return kept
  const scene = readStored(await library.fileOf(entry))
  const picture = await renderImage(scene, { ...SIZE, type: 'image/webp', refine: false, element, signal })
  library.shelf.writeThumbnail(entry.key, picture).catch(() => {})
  return picture
}

/** A scene that can't be drawn keeps a plain tile. Opening it says why. */
export function Thumbnail({ entry }: { entry: Entry }): ReactNode {
  const tile = useRef<HTMLSpanElement>(null)
  const [picture, setPicture] = useState<Blob>()
  const [shown] = useState(entry)
  useEffect(() => {
    const wanted = new AbortController()
    thumbnailOf(shown, tile.current!, wanted.signal).then(setPicture, () => {})
    return () => wanted.abort()
  }, [shown])
  return (
    <span ref={tile} className="scene-thumbnail">
      {picture && <BlobPicture file={picture} label="" />}
    </span>
  )
}
