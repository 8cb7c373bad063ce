import { type ReactNode, useCallback } from 'react'

/** Shows an image, or plays a video over and over. */
export function BlobPicture({ file, label }: { file: Blob; label: string }): ReactNode {
  const show = useCallback(
    (element: HTMLImageElement | HTMLVideoElement | null) => {
      const url = (element!.src = URL.createObjectURL(file))
      return () => URL.revokeObjectURL(url)
    },
    [file],
  )
  if (!file.type.startsWith('video/')) return <img ref={show} alt={label} />
  return <video ref={show} aria-label={label} autoPlay loop muted playsInline controls />
}
