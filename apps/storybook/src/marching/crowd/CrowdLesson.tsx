import { type ReactNode, useMemo, useRef } from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle } from 'raymarch-kit'
import { MathUtils } from 'three'
import { tex } from '../../shell/Formula.tsx'
import { Lesson } from '../../shell/Lesson.tsx'
import { slider, toggle, useLessonControls } from '../../stage/controls.ts'
import { CostTable } from './CostTable.tsx'
import { type Cost, FRAME } from './Meter.ts'
import { swarm } from './swarm.ts'
import source from './swarm.ts?raw'
import { useCosts } from './useCosts.ts'

const CONTROLS = { count: slider('shapes', 200, 4, 2000, 1), plain: toggle('plain march', false) }
const LARGEST_PIXEL = 64

/** The size of pixel at which a march of this cost keeps the page usable, on a canvas of half the window. */
function affordablePixel({ width, height, milliseconds }: Cost): number {
  const pixels = (width * height * FRAME.usable) / milliseconds
  return MathUtils.clamp(Math.floor(Math.sqrt((innerWidth * innerHeight) / 2 / pixels)), 1, LARGEST_PIXEL)
}

export function CrowdLesson(): ReactNode {
  const [{ count, plain }, , store] = useLessonControls(CONTROLS)
  const canvas = useRef<RaymarchCanvasHandle>(null)
  const march = plain ? 'plain' : 'tuned'
  const [costs, isMeasuring] = useCosts(useMemo(() => swarm(count, march), [count, march]))
  // The tuned picture stands in until it is known how many pixels the plain march can afford.
  const plainCost = plain ? costs.plain : undefined
  const scene = useMemo(
    () => (plainCost ? { ...swarm(count, 'plain'), pixelSize: affordablePixel(plainCost) } : swarm(count, 'tuned')),
    [count, plainCost],
  )
  return (
    <Lesson
      title="Crowds"
      text={
        <p>
          Every one of these <b>shapes</b> moves on every frame. A ray asks only the few that are near it, so the cost
          of a pixel grows slowly with their number. The <b>plain march</b> asks them all at every step. It gets only as
          many pixels as your machine can draw in time, so watch its picture coarsen as the crowd grows.
        </p>
      }
      terms={{ Evaluation: 'asking one shape for its distance, once.' }}
      formula={{
        lines: [tex`\text{plain} = s \, N`, tex`\text{tuned} = s \, n`],
        key: { s: "a ray's steps", N: 'the number of shapes', n: 'the number that are near the ray' },
      }}
      code={{ 'swarm.ts': source }}
      store={store}
      canvas={canvas}
      beside={<CostTable costs={costs} chosen={march} />}
    >
      <RaymarchCanvas
        ref={canvas}
        scene={scene}
        paused={isMeasuring}
        resolution={plainCost ? Math.min(1, 1 / devicePixelRatio) : 'auto'}
        aria-label={`A ring of ${count} shapes`}
      />
    </Lesson>
  )
}
