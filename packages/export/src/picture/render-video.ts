import { ValueError } from '@raymarch-kit/scene'
import { Job } from '../Job.ts'
import { partOf, type Progress } from '../progress.ts'
import { check, checkOptions, POSITIVE } from '../options.ts'
import { type ExportSource, readSubject, type Subject } from '../subject.ts'
import { backgroundOf, type PictureOptions, pictureRules, sizeOf, typeRule } from './options.ts'
import { Painter } from './Painter.ts'

const FORMATS = ['mp4', 'webm'] as const
const MOST = { fps: 240, seconds: 3600 }

export type VideoFormat = (typeof FORMATS)[number]

export interface VideoOptions extends PictureOptions {
  /** An MP4 by default. */
  type?: `${'video/' | ''}${VideoFormat}`
  /** Frames a second: 30 by default. */
  fps?: number
  /** Its length. By default, the scene's `loop`. */
  seconds?: number
  /** In bits a second. By default it takes as many as a high quality needs. */
  bitrate?: number
}

/** How many frames there are, and the seconds on the scene's clock from each to the next. */
function timingOf(fps: number, seconds: number | undefined, subject: Subject): { frames: number; step: number } {
  const speed = subject.speed || 1
  const count = (length: number): number => Math.max(1, Math.round(length * fps))
  if (seconds) return { frames: count(seconds), step: speed / fps }
  const loop = subject.scene?.loop
  if (!loop)
    throw new ValueError('seconds', 'expected the length of the video, since there is no `loop` to take it from')
  const frames = count(check('loop', loop, upTo(MOST.seconds)) / Math.abs(speed))
  // A loop that is no whole number of frames is played a little faster or slower, so that it still has no seam.
  return { frames, step: (Math.sign(speed) * loop) / frames }
}

const upTo = (most: number): typeof POSITIVE => [
  `a number above 0 and up to ${most}`,
  (value) => POSITIVE[1](value) && value <= most,
]

/** Records a scene, a material or what a canvas shows. Each frame is drawn for its exact time, however long that takes. */
export async function renderVideo(source: ExportSource, options: VideoOptions = {}): Promise<Blob> {
  checkOptions(options, {
    ...pictureRules(),
    type: typeRule('video', FORMATS),
    fps: upTo(MOST.fps),
    seconds: upTo(MOST.seconds),
    bitrate: POSITIVE,
  })
  const { fps = 30, time = 0, bitrate, refine: refines = true } = options
  const format = (options.type?.replace('video/', '') ?? 'mp4') as VideoFormat
  // H.264 keeps one colour for each 2 × 2 pixels, and it is the only codec of MP4's that plays everywhere.
  for (const side of format === 'mp4' ? (['width', 'height'] as const) : [])
    check(side, options[side] ?? 0, ['an even number, for an MP4', (value: number) => value % 2 === 0])
  const keepsAlpha = format === 'webm' && options.background === 'transparent'

  return Job.run(options, async (job) => {
    const subject = await readSubject(source, options, job)
    const { frames, step } = timingOf(fps, options.seconds, subject)
    const size = sizeOf(options, subject, 2)
    const background = backgroundOf(options, subject, keepsAlpha)
    const painter = new Painter({ job, subject, options, size, background, refines })
    const { startRecording } = await job.waitFor(import('./recording.ts'))
    const recording = await startRecording(painter.canvas, { format, fps, frames, bitrate, keepsAlpha })
    job.defer(recording.cancel)
    // Finishing the file counts as one more frame.
    const progressOf = (index: number): Progress =>
      partOf(job.progress, index / (frames + 1), (index + 1) / (frames + 1))
    for (let index = 0; index < frames; index++) {
      if (index === 0) await painter.start(time, progressOf(index))
      else await painter.paint(time + index * step, index / fps, progressOf(index))
      await recording.add(index)
    }
    return recording.finish()
  })
}
