// What R3F's own <Canvas> puts around its children, and `createRoot` leaves out.
import type { SceneSource } from '@raymarch-kit/runtime'
import { FiberProvider, traverseFiber, useContextBridge, useFiber } from 'its-fine'
import {
  Component,
  Fragment,
  type ReactNode,
  type RefObject,
  StrictMode,
  Suspense,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useState,
} from 'react'
import { ChildrenRoot } from './ChildrenRoot.ts'

// A module that reached only part of the engine would make bundlers cut the engine in two, which compresses worse.
export { Engine } from '@raymarch-kit/runtime'

interface RootProps {
  root: ChildrenRoot
  children?: ReactNode
}

export interface SceneChildrenProps {
  /** Gets what the canvas reads the scene from. */
  source: RefObject<SceneSource | null>
  container: RefObject<HTMLElement | null>
  /** Called when the canvas should read it again. */
  onChange: () => void
  children?: ReactNode
}

type BoundaryState = { failure?: { error: unknown }; tried?: ReactNode }

/** Hands a child's error to the root, and tries again with the next children. */
class Boundary extends Component<RootProps & { source: ReactNode }, BoundaryState> {
  override state: BoundaryState = {}

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } }
  }

  static getDerivedStateFromProps({ source }: { source: ReactNode }, { tried }: BoundaryState): BoundaryState | null {
    return source === tried ? null : { failure: undefined, tried: source }
  }

  override componentDidMount(): void {
    this.componentDidUpdate()
  }

  override componentDidUpdate(): void {
    this.props.root.fail(this.state.failure)
  }

  override render(): ReactNode {
    return this.state.failure ? null : this.props.children
  }
}

function Waiting({ root }: RootProps): ReactNode {
  useLayoutEffect(() => root.suspend(), [root])
  return null
}

function Bridged({ source, container, onChange, children }: SceneChildrenProps): ReactNode {
  const [root] = useState(() => new ChildrenRoot())
  const Bridge = useContextBridge()
  const strict = traverseFiber(useFiber(), true, ({ type }) => type === StrictMode)
  const Mode = strict ? StrictMode : Fragment
  useImperativeHandle(source, () => root, [root])
  useEffect(() => root.mount(container.current!), [root, container])
  useLayoutEffect(() => {
    root.render(
      <Mode>
        <Bridge>
          <Boundary root={root} source={children}>
            <Suspense fallback={<Waiting root={root} />}>{children}</Suspense>
          </Boundary>
        </Bridge>
      </Mode>,
      onChange,
    )
  })
  return null
}

/** Mounts its children in an R3F root, with the React context that they have here. */
export function SceneChildren(props: SceneChildrenProps): ReactNode {
  return (
    <FiberProvider>
      <Bridged {...props} />
    </FiberProvider>
  )
}
