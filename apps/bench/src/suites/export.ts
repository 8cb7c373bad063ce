import { renderImage, renderVideo, toGeometry } from 'raymarch-kit/export'
import { orbit } from 'raymarch-kit/presets'
import type { Scene, SceneNode } from 'raymarch-kit/scene'
import type { Suite } from '../suite.ts'

const CELLS = 256
/** Two units a side, so that every mesh has the same lattice. */
const BOUNDS = [
  [-1, -1, -1],
  [1, 1, 1],
] as const

const beads = Array.from({ length: 200 }, (_, index): SceneNode => {
  const [height, turn] = [1 - (2 * index + 1) / 200, 2.4 * index]
  const ring = 0.8 * Math.sqrt(1 - height ** 2)
  return { type: 'sphere', radius: 0.11, position: [ring * Math.cos(turn), 0.8 * height, ring * Math.sin(turn)] }
})

const describeFile = ({ size }: Blob): string => `${(size / 1e6).toFixed(2)} MB`

const meshOf = (shapes: Scene['shapes']) => async (): Promise<string> => {
  const { index } = await toGeometry({ shapes }, { bounds: BOUNDS, cellSize: 2 / CELLS })
  return `${(index!.count / 3).toLocaleString('en')} triangles`
}

const TWO_SECONDS = { width: 640, height: 360, fps: 30, seconds: 2, refine: false }

const CASES: Record<string, () => Promise<string>> = {
  'image 1920x1080': () => renderImage(orbit(), { width: 1920, height: 1080 }).then(describeFile),
  'image 3840x2160, unrefined': () =>
    renderImage(orbit(), { width: 3840, height: 2160, refine: false }).then(describeFile),
  'MP4 of 60 frames at 640x360, unrefined': () => renderVideo(orbit(), TWO_SECONDS).then(describeFile),
  'WebM, the same': () => renderVideo(orbit(), { ...TWO_SECONDS, type: 'webm' }).then(describeFile),
  'mesh of a ball': meshOf([{ type: 'sphere', radius: 0.99 }]),
  'mesh of a turned box': meshOf([{ type: 'box', size: 1.15, rotation: [0.4, 0.7, 0.2] }]),
  'mesh of 200 blended balls': meshOf([{ type: 'union', blend: 0.1, children: beads }]),
}

export const suite: Suite = {
  title: `Exports on a fresh page, compilation included. Pictures are of orbit(), and meshes have ${CELLS}³ cells`,
  cases: Object.keys(CASES),
  async run(name) {
    const start = performance.now()
    let [lastTurn, longestWait] = [start, 0]
    const timer = setInterval(() => {
      const now = performance.now()
      longestWait = Math.max(longestWait, now - lastTurn)
      lastTurn = now
    }, 4)
    const result = await CASES[name]()
    clearInterval(timer)
    const end = performance.now()
    return {
      seconds: ((end - start) / 1000).toFixed(1),
      "page's longest wait, ms": Math.max(longestWait, end - lastTurn).toFixed(0),
      result,
    }
  },
}
