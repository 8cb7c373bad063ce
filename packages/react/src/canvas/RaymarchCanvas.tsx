'use client'

import {
  type CanvasHandle,
  type CanvasProps,
  COVER,
  DARK_THEME,
  type Phase,
  POSTER_STYLE,
  type PosterSource,
  posterUrls,
  type SceneSource,
  serverCss,
  Shell,
  sortProps,
} from '@raymarch-kit/runtime'
import type { LazyModule } from '@raymarch-kit/scene'
import {
  type HTMLAttributes,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { useLazyModule } from './useLazyModule.ts'

export type RaymarchCanvasHandle = CanvasHandle

export interface RaymarchCanvasProps extends CanvasProps, Omit<HTMLAttributes<HTMLDivElement>, 'onError'> {
  /** Shown where nothing can be drawn. */
  fallback?: ReactNode
  ref?: Ref<RaymarchCanvasHandle>
}

const subscribeToNothing = (): (() => void) => () => {}

/** Whether this render is the server's, or the one that hydrates it. */
const useIsServerHtml = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  )

function Poster({ source }: { source: PosterSource }): ReactNode {
  const { light, dark } = posterUrls(source)
  return (
    <picture>
      {dark && <source media={DARK_THEME} srcSet={dark} />}
      <img src={light} alt="" draggable={false} style={POSTER_STYLE} />
    </picture>
  )
}

/** Renders a canvas that fetches `modules` beside its engine. */
export function useCanvas(props: RaymarchCanvasProps, modules: readonly LazyModule[] = []): ReactNode {
  const { children, poster, fallback, ref, ...others } = props
  const container = useRef<HTMLDivElement>(null)
  const shell = useRef<Shell>(null)
  const [phase, setPhase] = useState<Phase>('loading')
  const isServerHtml = useIsServerHtml()
  const [source] = useState<{ current: SceneSource | null }>({ current: null })
  // Children need React Three Fiber, which weighs as much as the rest of the kit.
  const [jsxModule, jsx] = useLazyModule(() => import('../jsx/SceneChildren.tsx'))
  // Children that come to nothing are an empty scene, unless something else is given.
  const spellsScene = props.material || props.scene ? Boolean(children) : 'children' in props
  const { options, attributes } = sortProps(others, spellsScene ? source : undefined)

  useLayoutEffect(() => {
    const created = (shell.current = new Shell(container.current!, setPhase))
    return () => created.dispose()
  }, [])

  useLayoutEffect(() => shell.current!.update({ ...options, modules: spellsScene ? [...modules, jsxModule] : modules }))

  useImperativeHandle(
    ref,
    () => ({
      element: container.current!,
      get canvas() {
        return shell.current!.canvas
      },
      toBlob: (type, quality) => shell.current!.toBlob(type, quality),
    }),
    [],
  )

  // The shell keeps `data-state` up to date.
  return (
    <div ref={container} data-state="loading" {...attributes}>
      {isServerHtml && <style>{serverCss()}</style>}
      {poster && <Poster source={poster} />}
      {phase === 'failed' && fallback && <div style={COVER}>{fallback}</div>}
      {spellsScene && jsx && (
        <jsx.SceneChildren source={source} container={container} onChange={() => shell.current?.wake()}>
          {children}
        </jsx.SceneChildren>
      )}
    </div>
  )
}

/** Fills its parent with a `material`, a `scene`, or the scene that its children spell. */
export function RaymarchCanvas(props: RaymarchCanvasProps): ReactNode {
  return useCanvas(props)
}
