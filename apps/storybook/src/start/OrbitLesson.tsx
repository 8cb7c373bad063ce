import type { ReactNode } from 'react'
import { useScenePanel } from 'raymarch-kit/leva'
import { orbit } from 'raymarch-kit/presets'
import { type Motion, type Scene, wave } from 'raymarch-kit/scene'
import { tex } from '../shell/Formula.tsx'
import { rounded, slider, useLessonControls } from '../stage/controls.ts'
import { Overlay, type Point } from '../stage/Overlay.tsx'
import { ScenePage } from '../stage/scene-lesson.tsx'

const LOOK = { turn: slider('turn', 0, -1, 1), height: slider('eye height', 0, -1, 1) }
const HALF_STAGE_WIDTH = 1.6
const SECONDS_A_CIRCLE = 8 * Math.PI

/** The preset's camera follows the pointer. This one follows the panel, which a finger and a keyboard can move too. */
function seenFrom(scene: Scene, [turn, height]: Point): Scene {
  const circling = (start: number): Motion<number> =>
    wave({ from: 5, to: -5, period: SECONDS_A_CIRCLE, phase: start + Math.PI * turn })
  const position = [circling(-Math.PI / 2), 2.2 + height * (height < 0 ? 1.7 : 2.8), circling(0)]
  return { ...scene, camera: { ...scene.camera, position } }
}

export function OrbitLesson(): ReactNode {
  const [look, setLook, store] = useLessonControls(LOOK)
  const { scene, toCode } = useScenePanel(orbit, { store })
  const drag = ([x, y]: Point): void => {
    const [turn, height] = rounded([x / HALF_STAGE_WIDTH, y])
    setLook({ turn, height })
  }
  return (
    <ScenePage
      title="A first scene"
      text={
        <>
          <p>
            Here are the three ideas together. A shader sends a ray through every pixel, and marches it through a
            distance field until it meets a shape. <b>Drag</b> to look around.
          </p>
          <p>
            Shapes that are distances can do what solid models can't: <b>smin k</b> melts the two red spheres together.{' '}
            <b>Fog</b> fades each pixel into the sky by how far its ray went. The code below follows both, and this
            page's address keeps the whole panel.
          </p>
        </>
      }
      terms={{
        smin: 'the smooth minimum. The smaller of two distances joins two shapes, and smin rounds off the seam.',
        preset: 'a scene that comes with the kit, with a few knobs to turn. This one is called orbit.',
      }}
      formula={{
        lines: [
          tex`\operatorname{smin} = \min(a, b) - \frac{m^2}{4k}`,
          tex`m = \max(k - |a - b|,\ 0)`,
          tex`\text{fog} = 1 - e^{-\rho\,t^2}`,
        ],
        key: {
          'a, b': 'the distances to two shapes',
          k: 'how wide the seam is',
          m: 'how far into the seam a point is',
          [tex`\rho`]: "the fog's density",
          t: 'how far the ray went',
        },
      }}
      code={`import { RaymarchCanvas } from 'raymarch-kit'
import { orbit } from 'raymarch-kit/presets'

const scene = ${toCode()}

export const Backdrop = () => <RaymarchCanvas background scene={scene} />`}
      store={store}
      scene={seenFrom(scene, [look.turn, look.height])}
    >
      <Overlay onDrag={drag} />
    </ScenePage>
  )
}
