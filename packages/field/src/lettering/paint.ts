import { setFont } from './font.ts'
import type { Run } from './runs.ts'

/** These force the order that the page gave the characters, which may have depended on the words around them. */
const OVERRIDES = { ltr: '\u202d', rtl: '\u202e' }

function paintRun(context: CanvasRenderingContext2D, run: Run): void {
  const { matrix, width, height, direction } = run
  const misfit = (candidate: string): number => Math.abs(context.measureText(candidate).width - width)
  const plain = OVERRIDES[direction] + run.text
  const text = run.hyphen && misfit(plain + run.hyphen) < misfit(plain) ? plain + run.hyphen : plain
  const { width: advance, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText(text)
  context.save()
  if (run.ink)
    Object.assign(context, { fillStyle: run.ink.color, strokeStyle: run.ink.color, globalAlpha: run.ink.opacity })
  context.transform(...(matrix as [number, number, number, number, number, number]))
  if (run.isUpright) {
    const spacing = parseFloat(context.letterSpacing) || 0
    context.translate((spacing - advance) / 2, (ascent - descent - spacing) / 2)
  } else {
    // Stretching to the box makes up for any font setting that this browser's canvas doesn't take.
    const baseline = height * (ascent / (ascent + descent) - 0.5)
    const scale = run.font['font-size-adjust'] === 'none' ? 1 : height / (ascent + descent)
    context.transform(run.fillsBox ? width / advance : scale, 0, 0, scale, -width / 2, baseline)
  }
  context.fillText(text, 0, 0)
  if (parseFloat(run.font['-webkit-text-stroke-width']) > 0) context.strokeText(text, 0, 0)
  context.restore()
}

/** Each font is painted on a canvas that is in `container` for the moment, to have that document's fonts and CSS. */
export function paintRuns(target: OffscreenCanvasRenderingContext2D, runs: readonly Run[], container: Element): void {
  const byFont = new Map<string, Run[]>()
  for (const run of runs) {
    const key = JSON.stringify([run.font, run.lang])
    byFont.set(key, [...(byFont.get(key) ?? []), run])
  }
  const { width, height } = target.canvas
  const transform = target.getTransform()
  target.save()
  target.resetTransform()
  for (const sameFont of byFont.values()) {
    const [{ font, lang }] = sameFont
    const canvas = Object.assign(container.ownerDocument.createElement('canvas'), { width, height, lang })
    canvas.style.cssText = 'display: none; writing-mode: horizontal-tb; direction: ltr'
    const context = container.appendChild(canvas).getContext('2d', { willReadFrequently: true })!
    setFont(context, font)
    context.setTransform(transform)
    for (const run of sameFont) paintRun(context, run)
    target.drawImage(canvas, 0, 0)
    canvas.remove()
  }
  target.restore()
}
