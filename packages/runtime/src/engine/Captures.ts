import { noImage } from './contract.ts'

interface Request {
  type?: string
  quality?: number
  resolve: (image: Blob) => void
  reject: (error: Error) => void
}

/** Requests for an image, which wait for a frame at full size that has all that the canvas was given. */
export class Captures {
  readonly #requests: Request[] = []

  get areWaiting(): boolean {
    return this.#requests.length > 0
  }

  request(type?: string, quality?: number): Promise<Blob> {
    return new Promise((resolve, reject) => this.#requests.push({ type, quality, resolve, reject }))
  }

  take(canvas: HTMLCanvasElement): void {
    for (const { type, quality, resolve, reject } of this.#requests.splice(0)) {
      canvas.toBlob(
        (image) => (image ? resolve(image) : reject(new Error('The image could not be encoded.'))),
        type,
        quality,
      )
    }
  }

  refuse(reason: string): void {
    for (const { reject } of this.#requests.splice(0)) reject(noImage(reason))
  }
}
