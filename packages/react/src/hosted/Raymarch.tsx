'use client'

import { type ThreeElements, useStore } from '@react-three/fiber'
import { type SettingProps, splitSettings } from '@raymarch-kit/runtime'
import type { Scene } from '@raymarch-kit/scene'
import { type ReactNode, useInsertionEffect, useLayoutEffect, useState } from 'react'
import { withoutDataProps } from '../jsx/data-props.ts'
import { type HostedOptions, HostedScene } from './HostedScene.ts'

type PlaceProps = Pick<
  ThreeElements['object3D'],
  'position' | 'rotation' | 'scale' | 'visible' | 'layers' | 'castShadow' | 'receiveShadow' | 'ref' | 'children'
>

export interface RaymarchProps extends HostedOptions, SettingProps, PlaceProps {
  /** Its own lights as data, in place of the host's light, environment and fog. `[]` leaves only the sky's. */
  lights?: Scene['lights']
}

/** A raymarched scene inside an R3F `<Canvas>`. It shares that canvas's camera and light with the meshes. */
export function Raymarch(props: RaymarchProps): ReactNode {
  const [settings, { scene, lights, time, onError, ...place }] = splitSettings(withoutDataProps(props))
  const store = useStore()
  const [hosted] = useState(() => new HostedScene(store.getState))

  // Before any layout effect, since drei's accumulative shadows draw the scene in theirs.
  useInsertionEffect(() => hosted.update({ scene, time, onError }, { ...settings, ...(lights && { lights }) }))
  useLayoutEffect(() => store.getState().invalidate())
  useLayoutEffect(() => {
    hosted.join()
    return () => hosted.leave()
  }, [hosted])

  return <primitive object={hosted.mesh} {...place} />
}
