// Encodes a canvas's frames into a video file. It is fetched on demand, since mediabunny weighs more than the exports do.
import {
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny'
import type { VideoFormat } from './render-video.ts'

/** Those that play in the most places come first. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ['avc', 'hevc', 'vp9', 'av1'], webm: ['vp9', 'vp8', 'av1'] }
/** The most bytes that are gathered before they move into the file. */
const CHUNK_SIZE = 2 ** 20

export interface RecordingSettings {
  format: VideoFormat
  fps: number
  frames: number
  bitrate?: number
  keepsAlpha: boolean
}

export interface Recording {
  /** Takes what the canvas shows as that frame. It waits while the encoder is behind, so frames never pile up. */
  add: (index: number) => Promise<void>
  finish: () => Promise<Blob>
  /** Frees the encoder, unless it has finished. */
  cancel: () => Promise<void>
}

/** A browser keeps a blob outside the page's memory, and moves a large one to disk. Slicing one copies nothing. */
function writeInto(file: Blob, { position, data }: StreamTargetChunk): Blob {
  const gap = new Uint8Array(Math.max(0, position - file.size))
  return new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)])
}

export async function startRecording(canvas: HTMLCanvasElement, settings: RecordingSettings): Promise<Recording> {
  const { format, fps, frames, bitrate, keepsAlpha } = settings
  const { width, height } = canvas
  const quality = new Quality(bitrate ? { bitrate: Math.ceil(bitrate) } : 'very-high')
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality, frameRate: fps })
  if (!codec) {
    const reason = globalThis.VideoEncoder
      ? 'Try a smaller size, or the other type.'
      : 'It has no WebCodecs, which needs HTTPS.'
    throw new Error(`This browser has no codec for video/${format} at ${width} × ${height} pixels. ${reason}`)
  }

  let file = new Blob()
  const stream = new WritableStream<StreamTargetChunk>({ write: (chunk) => void (file = writeInto(file, chunk)) })
  const output = new Output({
    // An MP4 with its index in front starts to play before it has been downloaded.
    format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_SIZE }),
  })
  const source = new CanvasSource(canvas, { codec, quality, alpha: keepsAlpha ? 'keep' : 'discard' })
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frames })
  await output.start()
  return {
    add: (index) => source.add(index / fps, 1 / fps),
    async finish() {
      await output.finalize()
      return new Blob([file], { type: `video/${format}` })
    },
    async cancel() {
      if (output.state === 'started') await output.cancel()
    },
  }
}
