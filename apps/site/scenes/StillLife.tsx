import type { ReactNode } from 'react'
import { Box, Camera, Fog, Plane, RaymarchCanvas, Sky, Sphere, Subtract, Torus, Union } from 'raymarch-kit'

const poster = { light: '/posters/still-life-light.webp', dark: '/posters/still-life-dark.webp' }

export function StillLife(): ReactNode {
  return (
    <RaymarchCanvas aria-label="A carved cube beside a melting ring" poster={poster}>
      <group position={[-0.65, 0.65, -0.3]}>
        <Subtract blend={0.06} color="var(--violet)">
          <Box size={1.3} round={0.1} />
          <Sphere radius={0.82} />
        </Subtract>
        <Sphere radius={0.4} color="var(--amber)" emission="#a50" />
      </group>
      <Union blend={0.3} position={[0.7, 0.15, 0.65]} color="var(--rose)">
        <Torus radius={0.45} tube={0.15} />
        <Sphere radius={0.3} position={[0.1, 0.4, -0.2]} />
      </Union>
      <Plane color="var(--floor)" specular={0} />
      <Sky color="var(--floor)" ambient={0.4} />
      <Fog density={0.004} />
      <Camera position={[2.2, 2.6, 4.6]} fov={34} minAspect={1} />
    </RaymarchCanvas>
  )
}
