/** The video stops when the clock has stood still for this long: paused, hidden or scrolled away. */
const PATIENCE_MS = 500

/** A video that the kit loads by its URL, and so has to play and stop. */
export class VideoPlayback {
  readonly video: HTMLVideoElement
  #stopper?: ReturnType<typeof setTimeout>

  constructor(url: string, onError: () => void) {
    const settings = { crossOrigin: 'anonymous', muted: true, loop: true, playsInline: true, preload: 'auto', src: url }
    this.video = Object.assign(document.createElement('video'), settings)
    this.video.addEventListener('error', onError, { once: true })
  }

  keepPlaying(): void {
    if (this.video.error) return
    // A browser that saves power refuses to play, and the first frame stays.
    if (this.video.paused) this.video.play().catch(() => {})
    clearTimeout(this.#stopper)
    this.#stopper = setTimeout(() => this.stop(), PATIENCE_MS)
  }

  stop(): void {
    clearTimeout(this.#stopper)
    this.video.pause()
  }
}
