import { useEffect } from 'react'
import { usePlayback } from '../store/playback.ts'

/** Stops the viewport's clock while the caller is mounted, which leaves it the GPU. */
export function useHeldViewport(): void {
  useEffect(() => {
    usePlayback.setState({ isHeld: true })
    return () => usePlayback.setState({ isHeld: false })
  }, [])
}
