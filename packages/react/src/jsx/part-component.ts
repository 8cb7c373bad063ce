import { createElement, type ReactNode, type Ref } from 'react'
import type { Object3D } from 'three'
import type { ShapeHandlers } from '../events/handlers.ts'
import { ShapeEvents } from '../events/ShapeEvents.ts'
import { bringAlong } from './ChildrenOnDemand.tsx'
import type { Part, Role } from './part.ts'
import { SceneChildren } from './SceneChildren.tsx'
import { fixedTransform } from './transform.ts'

export interface ObjectProps {
  /** Move, turn, scale or hide this object as you would a mesh. */
  ref?: Ref<Object3D>
  /** `false` leaves it out of the scene, with its children. */
  visible?: boolean
}

export type PartComponent<Props> = (props: Props & ObjectProps) => ReactNode

type AnyProps = ObjectProps & ShapeHandlers & { children?: ReactNode }

/** `toData` is the `type` that its data has, or else makes that data from its props. */
export function partComponent<Props>(
  name: string,
  role: Role,
  toData?: string | ((props: Props) => object),
): PartComponent<Props> {
  function PartObject({
    ref,
    visible = true,
    children,
    onClick,
    onPointerOver,
    onPointerOut,
    ...props
  }: AnyProps): ReactNode {
    const raymarchPart: Part = {
      role,
      fields:
        typeof toData === 'function' ? { ...toData(props as Props) } : toData ? { ...props, type: toData } : props,
      hasRef: Boolean(ref),
      handlers: { onClick, onPointerOver, onPointerOut },
      Events: onClick || onPointerOver || onPointerOut ? ShapeEvents : undefined,
    }
    return createElement('group', { ref, visible, raymarchPart, ...fixedTransform(props) }, children)
  }
  bringAlong(SceneChildren)
  PartObject.displayName = name
  return PartObject
}
