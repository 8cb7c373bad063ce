// Frosted glass and the lens's effects, against what a React Three Fiber app would otherwise use.
import { MeshTransmissionMaterial } from '@react-three/drei/core/MeshTransmissionMaterial.js'
import { useFrame } from '@react-three/fiber'
import { Bloom, EffectComposer, Noise } from '@react-three/postprocessing'
import { type ReactNode, useRef } from 'react'
import type { Scene } from 'raymarch-kit'
import { orbit } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { ExtrudeGeometry, type Mesh, SRGBColorSpace, TextureLoader } from 'three'
import { SVGLoader } from 'three/addons/loaders/SVGLoader.js'
import { createFiberStage } from '../lens/fiber-stage.ts'
import { createStage, setFrame, type Size, type Stage } from '../stage.ts'
import type { Row, Suite } from '../suite.ts'
import { race } from '../timing.ts'

const SIZE: Size = [960, 540]
const PHOTO = '/docs/images/hero.jpg'
/** A rounded triangle with a round hole, 100 units high. */
const LOGO =
  'M50 0Q62 0 68 11L104 76Q114 100 90 100H10Q-14 100-4 76L32 11Q38 0 50 0ZM50 42A19 19 0 0 0 50 80A19 19 0 0 0 50 42Z'
const GLASS = { depth: 0.4, round: 0.08, roughness: 0.35 }
const [EYE, FOV] = [6, 30]
const SUN = [-1, 2, 2] as const

const swayAt = (time: number): number => 0.5 * Math.sin(time)

async function kitStage(scene: Scene): Promise<Stage> {
  const material = new RaymarchMaterial(scene)
  const stage = createStage(material, SIZE)
  do {
    stage.draw(0)
    await new Promise(requestAnimationFrame)
  } while (material.isLoading)
  if (material.error) throw material.error
  return stage
}

function MeshLogo({ height }: { height: number }): ReactNode {
  const mesh = useRef<Mesh>(null)
  useFrame(({ clock }) => void (mesh.current!.rotation.y = swayAt(clock.elapsedTime)))
  const unit = height / 100
  const [path] = new SVGLoader().parse(`<svg xmlns="http://www.w3.org/2000/svg"><path d="${LOGO}"/></svg>`).paths
  const [depth, bevel] = [(GLASS.depth - 2 * GLASS.round) / unit, GLASS.round / unit]
  const options = { depth, bevelSize: bevel, bevelThickness: bevel, bevelOffset: -bevel }
  const geometry = new ExtrudeGeometry(path.toShapes(), options).center().scale(unit, unit, unit).rotateZ(Math.PI)
  return (
    <mesh ref={mesh} geometry={geometry}>
      <MeshTransmissionMaterial roughness={GLASS.roughness} thickness={GLASS.depth} />
    </mesh>
  )
}

async function frostedLogo(height: number): Promise<Stage[]> {
  const photo = Object.assign(await new TextureLoader().loadAsync(PHOTO), { colorSpace: SRGBColorSpace })
  const world = (
    <>
      <primitive attach="background" object={photo} />
      <directionalLight position={SUN} />
      <MeshLogo height={height} />
    </>
  )
  return [
    await createFiberStage(world, SIZE, { camera: { position: [0, 0, EYE], fov: FOV } }),
    await kitStage({
      backdrop: { image: PHOTO },
      camera: { position: [0, 0, EYE], target: [0, 0, 0], fov: FOV },
      lights: [{ type: 'directional', position: SUN }],
      shapes: [
        {
          type: 'extrude',
          path: LOGO,
          height,
          ...GLASS,
          glass: 1,
          color: 'white',
          rotation: ({ time }) => [0, swayAt(time), 0],
        },
      ],
    }),
  ]
}

/** The same scene on a quad, so that only the effects differ. It is smooth already, and needs no multisampling. */
function Composed({ material }: { material: RaymarchMaterial }): ReactNode {
  useFrame(({ clock }) => setFrame(material, clock.elapsedTime, SIZE))
  return (
    <>
      <mesh material={material} frustumCulled={false}>
        <planeGeometry args={[2, 2]} />
      </mesh>
      <EffectComposer multisampling={0}>
        <Bloom />
        <Noise opacity={0.1} />
      </EffectComposer>
    </>
  )
}

async function bloomAndGrain(scene: Scene): Promise<Stage[]> {
  const composed = <Composed material={new RaymarchMaterial(scene)} />
  return [
    await createFiberStage(composed, SIZE, { gl: { antialias: false } }),
    await kitStage({ ...scene, bloom: 1, grain: 0.3 }),
  ]
}

const CASES: Record<string, () => Promise<Stage[]>> = {
  'a frosted logo': () => frostedLogo(2.6),
  'a small frosted logo': () => frostedLogo(1.2),
  'bloom and grain': () => bloomAndGrain(orbit()),
  'bloom and grain on a still scene': () => bloomAndGrain({ shapes: [{ type: 'sphere', emission: 3 }] }),
}

async function run(name: string, seed: number): Promise<Row> {
  const { ratio, frames } = race(await CASES[name](), seed, { step: 1 / 24 })
  return { Ratio: `${ratio.toFixed(1)}×`, 'Frame, ms': `${frames[1].toFixed(0)} / ${frames[0].toFixed(0)}` }
}

export const suite: Suite = { title: 'Glass and the lens, as kit / library', cases: Object.keys(CASES), run }
