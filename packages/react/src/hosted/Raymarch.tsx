'use client'

import { type ThreeElements, useStore } from '@react-three/fiber'
import { type SettingProps, splitSettings } from '@raymarch-kit/runtime'
import { type ReactNode, useLayoutEffect, useState } from 'react'
import { withoutDataProps } from '../jsx/data-props.ts'
import { type HostedOptions, HostedScene } from './HostedScene.ts'

type PlaceProps = Pick<
  ThreeElements['object3D'],
  'position' | 'rotation' | 'scale' | 'visible' | 'layers' | 'ref' | 'children'
>

export interface RaymarchProps extends HostedOptions, SettingProps, PlaceProps {}

/** A raymarched scene inside an R3F `<Canvas>`. It uses that canvas's camera, and it and the meshes hide each other. */
export function Raymarch(props: RaymarchProps): ReactNode {
  const [settings, { scene, time, onError, ...place }] = splitSettings(withoutDataProps(props))
  const store = useStore()
  const [hosted] = useState(() => new HostedScene())

  useLayoutEffect(() => {
    hosted.update({ scene, time, onError }, settings)
    store.getState().invalidate()
  })
  useLayoutEffect(() => hosted.join(store.getState), [hosted, store])

  return <primitive object={hosted.mesh} {...place} />
}
