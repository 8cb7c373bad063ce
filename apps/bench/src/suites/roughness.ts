// What the physical model costs: a scene with `roughness` on every surface, against the same scene without.
import type { Scene } from 'raymarch-kit'
import { chrome, clay, forest, orbit, primer } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { createStage, type Size } from '../stage.ts'
import type { Row, Suite } from '../suite.ts'
import { race } from '../timing.ts'

const SIZE: Size = [960, 540]
/** The smoother a surface, the smaller its highlights, and the more pixels are lit one by one. */
const ROUGHNESSES = [0.15, 0.5]
const SCENES: Record<string, () => Scene> = { orbit, primer, forest, clay, chrome }

const roughened = (scene: Scene, roughness: number): Scene => ({
  ...scene,
  shapes: scene.shapes.map((node) => node && { ...node, roughness }),
})

function run(name: string, seed: number): Row {
  const scene = SCENES[name]()
  const scenes = [scene, ...ROUGHNESSES.map((roughness) => roughened(scene, roughness))]
  const [without, ...physical] = scenes.map((each) => createStage(new RaymarchMaterial(each), SIZE))
  const cells = physical.map((stage, index) => {
    const { ratio, frames } = race([stage, without], seed + index)
    return [
      `Roughness ${ROUGHNESSES[index]}`,
      `${ratio.toFixed(2)}×, ${frames[0].toFixed(0)} / ${frames[1].toFixed(0)} ms`,
    ]
  })
  return Object.fromEntries(cells) as Row
}

export const suite: Suite = { title: 'A frame with roughness / without', cases: Object.keys(SCENES), run }
