// One use of each thing that leans on React, React Three Fiber, three or Leva, for trying their oldest versions.
import { Canvas, useFrame } from '@react-three/fiber'
import { createContext, type ReactNode, useContext, useRef } from 'react'
import { Box, LitHeadline, Raymarch, RaymarchCanvas, Sky, Sphere, Union } from 'raymarch-kit'
import { useSceneControls } from 'raymarch-kit/leva'
import { orbit } from 'raymarch-kit/presets'
import { ShadertoyMaterial } from 'raymarch-kit/three'
import type { Group } from 'three'

const Brand = createContext('not a colour')
const pasted = new ShadertoyMaterial(
  'void mainImage(out vec4 color, vec2 pixel) { color = vec4(pixel / iResolution.xy, 0, 1); }',
)

function Raised(): ReactNode {
  const group = useRef<Group>(null)
  useFrame(() => group.current!.position.setY(0.7))
  return (
    // Out of sight, unless `useFrame` runs.
    <group ref={group} position={[0, 50, 0]}>
      <Union blend={0.4} color={useContext(Brand)}>
        <Sphere radius={0.9} />
        <Box position={[1, 0, 0]} />
      </Union>
    </group>
  )
}

export function Everything(): ReactNode {
  return (
    <div style={{ display: 'grid', gridTemplate: '140px 140px / repeat(3, 125px)' }}>
      <section>
        <RaymarchCanvas time={1} scene={useSceneControls(orbit)} />
      </section>
      <section>
        <Brand value="hotpink">
          <RaymarchCanvas>
            <Raised />
            <Sky color="black" />
          </RaymarchCanvas>
        </Brand>
      </section>
      <section>
        <RaymarchCanvas time={1} material={pasted} />
      </section>
      <section>
        <LitHeadline time={1}>Lit</LitHeadline>
      </section>
      <section>
        <Canvas data-state="ready">
          <directionalLight position={[-1, 2, 3]} intensity={3} />
          <Raymarch>
            <Sphere radius={3} color="teal" onClick={() => {}} />
          </Raymarch>
        </Canvas>
      </section>
    </div>
  )
}
