import { Float } from '@react-three/drei/core/Float.js'
import { OrbitControls } from '@react-three/drei/core/OrbitControls.js'
import { TransformControls } from '@react-three/drei/core/TransformControls.js'
import { Canvas } from '@react-three/fiber'
import { Bloom, EffectComposer } from '@react-three/postprocessing'
import { type ReactNode, useState } from 'react'
import { Box, DirectionalLight, Raymarch, Sphere, Union } from 'raymarch-kit'
import type { Object3D } from 'three'

const SUN = [-3, 5, 4] as const

export interface AmongMeshesProps {
  orthographic: boolean
  bloom: boolean
  moving: boolean
  cube: number[]
}

export function AmongMeshes({
  orthographic,
  bloom,
  moving,
  cube,
  onMove,
}: AmongMeshesProps & { onMove?: (cube: number[]) => void }): ReactNode {
  const [selected, select] = useState<Object3D | null>(null)
  return (
    <Canvas
      key={String(orthographic)}
      orthographic={orthographic}
      camera={{ position: [1.2, 1.1, 4.6], fov: 38, zoom: orthographic ? 85 : 1 }}
      frameloop="demand"
      flat
    >
      <color attach="background" args={['#14121f']} />
      <directionalLight position={SUN} intensity={2.6} />
      <hemisphereLight args={['#b9c8ff', '#40304a', 1.2]} />
      <mesh rotation={[1.85, -0.3, 0]}>
        <torusGeometry args={[1.45, 0.06, 24, 160]} />
        <meshStandardMaterial color="#ffcf70" roughness={0.35} />
      </mesh>
      <mesh rotation={[0.2, 0, 0.5]}>
        <capsuleGeometry args={[0.035, 3, 8, 24]} />
        <meshStandardMaterial color="#000" emissive="#7fe3ff" emissiveIntensity={2.5} />
      </mesh>

      <Raymarch>
        <DirectionalLight position={SUN} intensity={0.8} />
        <Union blend={0.6}>
          <Sphere radius={0.75} color="#ff5c8a" />
          <Box ref={select} position={cube} rotation={[0.5, 0.4, 0.3]} size={0.75} round={0.14} color="#7c6cff" />
          <Float enabled={moving} autoInvalidate speed={3} floatingRange={[-0.4, 0.4]}>
            <Sphere position={[-1.15, -0.25, 0.4]} radius={0.42} color="#ffa45c" />
          </Float>
        </Union>
      </Raymarch>

      {selected && (
        <TransformControls object={selected} size={0.7} onMouseUp={() => onMove?.(selected.position.toArray())} />
      )}
      <OrbitControls makeDefault />
      {bloom && (
        <EffectComposer>
          <Bloom mipmapBlur luminanceThreshold={1} />
        </EffectComposer>
      )}
    </Canvas>
  )
}
