import { Job } from '../Job.ts'
import { partOf } from '../progress.ts'
import { checkOptions } from '../options.ts'
import { type ExportSource, readSubject } from '../subject.ts'
import { backgroundOf, type PictureOptions, pictureRules, sizeOf, typeRule } from './options.ts'
import { Painter } from './Painter.ts'

const FORMATS = ['png', 'jpeg', 'webp'] as const
/** The share of the progress that drawing counts for. The rest is encoding. */
const DRAWING = 0.97

export interface ImageOptions extends PictureOptions {
  /** A PNG by default. */
  type?: `${'image/' | ''}${(typeof FORMATS)[number]}`
  /** From 0 to 1, for JPEG and WebP. */
  quality?: number
}

/** Draws a scene, a material or what a canvas shows as an image of any size, whatever the screen's. */
export async function renderImage(source: ExportSource, options: ImageOptions = {}): Promise<Blob> {
  checkOptions(options, {
    ...pictureRules(),
    type: typeRule('image', FORMATS),
    quality: ['a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1],
  })
  const { quality = 0.92, refine: refines = true } = options
  const type = `image/${options.type?.replace('image/', '') ?? 'png'}`
  return Job.run(options, async (job) => {
    const subject = await readSubject(source, options, job)
    const size = sizeOf(options, subject)
    const background = backgroundOf(options, subject, type !== 'image/jpeg')
    const painter = new Painter({ job, subject, options, size, background, refines })
    await painter.start(options.time ?? subject.frame.time, (done) => {
      // From the first tile on the scene stands still, so a canvas can have its children back.
      subject.children?.giveBack()
      partOf(job.progress, 0, DRAWING)(done)
    })
    const image = await job.waitFor(
      new Promise<Blob | null>((resolve) => painter.canvas.toBlob(resolve, type, quality)),
    )
    if (!image) throw new Error(`This browser can't make an image of ${size.join(' × ')} pixels.`)
    if (image.type !== type) throw new Error(`This browser can't write ${type}. Ask for image/png.`)
    return image
  })
}
