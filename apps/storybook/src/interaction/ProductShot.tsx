import { ContactShadows } from '@react-three/drei/core/ContactShadows.js'
import { Environment } from '@react-three/drei/core/Environment.js'
import { Lightformer } from '@react-three/drei/core/Lightformer.js'
import { OrbitControls } from '@react-three/drei/core/OrbitControls.js'
import { Canvas } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Cylinder, Ellipsoid, Raymarch, Sphere, Subtract, Torus, Tube, Union } from 'raymarch-kit'
import { NeutralToneMapping } from 'three'

const BRASS = { color: '#f5d08f', metalness: 1, roughness: 0.3 }
const SPOUT = [
  [0.6, 0.45, 0],
  [1, 0.6, 0],
  [1.15, 0.95, 0],
  [1.35, 1.15, 0],
]

export interface ProductShotProps {
  color: string
  roughness: number
  blend: number
  sun: number
}

export function ProductShot({ color, roughness, blend, sun }: ProductShotProps): ReactNode {
  const glaze = { color, roughness }
  return (
    <Canvas
      camera={{ position: [0.8, 2.2, 8], fov: 24 }}
      gl={{ toneMapping: NeutralToneMapping }}
      frameloop="demand"
      shadows="percentage"
    >
      <color attach="background" args={['#efe9e1']} />
      <Environment resolution={64}>
        <color attach="background" args={['#a8a29c']} />
        <Lightformer position={[-4, 4, 4]} scale={4} intensity={5} />
        <Lightformer position={[5, 2, -1]} scale={[1.5, 6]} intensity={4} color="#d6e4ff" />
      </Environment>
      <directionalLight
        position={[5 * Math.sin(sun), 5, 5 * Math.cos(sun)]}
        intensity={1.6}
        castShadow
        shadow-mapSize={1024}
        shadow-radius={3}
        shadow-normalBias={0.02}
      />

      <Raymarch castShadow receiveShadow position={[-0.3, 0.03, 0]}>
        <Union blend={blend} {...glaze}>
          <Ellipsoid radii={[0.85, 0.65, 0.85]} position={[0, 0.65, 0]} />
          <Cylinder radius={0.45} height={0.2} round={0.04} position={[0, 0.1, 0]} />
          <Torus radius={0.36} tube={0.07} position={[-0.95, 0.75, 0]} rotation={[Math.PI / 2, 0, 0]} />
          <Subtract blend={0.02}>
            <Tube points={SPOUT} radius={[0.2, 0.13, 0.09, 0.075]} />
            <Sphere radius={0.07} position={[1.4, 1.19, 0]} />
          </Subtract>
        </Union>
        <Union blend={0.08} {...BRASS}>
          <Ellipsoid radii={[0.42, 0.1, 0.42]} position={[0, 1.31, 0]} />
          <Sphere radius={0.09} position={[0, 1.5, 0]} />
        </Union>
      </Raymarch>

      <mesh castShadow receiveShadow position={[1.15, 0.32, 0.9]}>
        <sphereGeometry args={[0.32, 64, 32]} />
        <meshStandardMaterial {...glaze} />
      </mesh>
      <mesh castShadow receiveShadow position={[-1.35, 0.2, 1.1]}>
        <sphereGeometry args={[0.2, 64, 32]} />
        <meshStandardMaterial {...BRASS} />
      </mesh>
      <mesh receiveShadow rotation-x={-Math.PI / 2} position-y={-0.002}>
        <planeGeometry args={[12, 12]} />
        <shadowMaterial opacity={0.18} />
      </mesh>
      <ContactShadows scale={6} far={1} blur={2.5} opacity={0.7} resolution={256} />
      <OrbitControls target={[0, 0.6, 0]} maxPolarAngle={1.5} />
    </Canvas>
  )
}
