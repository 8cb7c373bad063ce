import {
  type HTMLAttributes,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { ChildrenOnDemand } from '../jsx/ChildrenOnDemand.tsx'
import { type SettingProps, splitSettings } from '../jsx/settings.ts'
import type { PlayOptions, SceneSource } from '../player/options.ts'
import { Player, type PlayerState } from '../player/Player.ts'
import { Backdrop } from './Backdrop.tsx'
import { Poster, type PosterSource } from './Poster.tsx'
import { BACKGROUND, COVER, ERROR, FILL_PARENT, HIDDEN, SHOWN } from './styles.ts'

export interface RaymarchCanvasHandle {
  /** The container. */
  readonly element: HTMLDivElement
  /** The `<canvas>`. A lost context may bring a new one, so read it when you need it. */
  readonly canvas: HTMLCanvasElement
  /** The next frame at full quality, as an image: a PNG unless `type` names another. */
  toBlob: (type?: string, quality?: number) => Promise<Blob>
}

export interface RaymarchCanvasProps
  extends PlayOptions, SettingProps, Omit<HTMLAttributes<HTMLDivElement>, 'onError'> {
  /** Covers the nearest positioned ancestor, behind its content, and lets every click, selection and scroll through. */
  background?: boolean
  /** An image to show from the server's HTML until the first frame. */
  poster?: PosterSource
  /** Shown where nothing can be drawn. */
  fallback?: ReactNode
  ref?: Ref<RaymarchCanvasHandle>
}

/** Fills its parent with a `material`, a `scene`, or the scene that its children spell. */
export function RaymarchCanvas(props: RaymarchCanvasProps): ReactNode {
  const [settings, { material, scene, children, uniforms, onError, ...others }] = splitSettings(props)
  const { time, speed, paused, maxFps, resolution, background, poster, fallback, ref, style, ...attributes } = others
  const container = useRef<HTMLDivElement>(null)
  const stage = useRef<HTMLDivElement>(null)
  const player = useRef<Player>(null)
  const source = useRef<SceneSource>(null)
  const [{ phase, error }, setState] = useState<PlayerState>({ phase: 'loading' })
  // Children that come to nothing are an empty scene, unless something else is given.
  const spellsScene = material || scene ? Boolean(children) : 'children' in props

  useLayoutEffect(() => {
    const created = (player.current = new Player(container.current!, stage.current!, setState))
    return () => created.dispose()
  }, [])

  useLayoutEffect(() => {
    const content = { material, scene, children: spellsScene ? source : undefined, settings }
    player.current!.update({ ...content, uniforms, time, speed, paused, maxFps, resolution, onError })
  })

  useImperativeHandle(
    ref,
    () => ({
      element: container.current!,
      get canvas() {
        return player.current!.screen.canvas
      },
      toBlob: (type, quality) => player.current!.toBlob(type, quality),
    }),
    [],
  )

  const labelled = Boolean(attributes['aria-label'] ?? attributes['aria-labelledby'])
  return (
    <div
      ref={container}
      role={labelled ? 'img' : undefined}
      aria-hidden={(background && !labelled) || undefined}
      data-state={phase}
      style={{ ...(background ? BACKGROUND : FILL_PARENT), ...style }}
      {...attributes}
    >
      {background && <Backdrop container={container} />}
      {poster && <Poster source={poster} covered={phase === 'ready'} />}
      <div ref={stage} aria-hidden style={phase === 'ready' ? SHOWN : HIDDEN} />
      {phase === 'failed' && fallback && <div style={COVER}>{fallback}</div>}
      {process.env.NODE_ENV !== 'production' && error && (
        <pre role="alert" style={ERROR}>
          {error.message}
        </pre>
      )}
      {spellsScene && (
        <ChildrenOnDemand source={source} container={container}>
          {children}
        </ChildrenOnDemand>
      )}
    </div>
  )
}
