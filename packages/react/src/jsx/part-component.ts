import { createElement, type ReactNode, type Ref } from 'react'
import type { Object3D } from 'three'
import { withoutDataProps } from './data-props.ts'
import { fixedTransform } from './fixed-transform.ts'
import type { ShapeHandlers } from './handlers.ts'
import type { Part, Role } from './part.ts'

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
  function PartObject(given: AnyProps): ReactNode {
    const { ref, visible = true, children, onClick, onPointerOver, onPointerOut, ...props } = withoutDataProps(given)
    const raymarchPart: Part = {
      role,
      fields:
        typeof toData === 'function' ? { ...toData(props as Props) } : toData ? { ...props, type: toData } : props,
      hasRef: Boolean(ref),
      handlers: { onClick, onPointerOver, onPointerOut },
      hasHandler: Boolean(onClick || onPointerOver || onPointerOut),
    }
    return createElement('group', { ref, visible, raymarchPart, ...fixedTransform(props) }, children)
  }
  PartObject.displayName = name
  return PartObject
}
