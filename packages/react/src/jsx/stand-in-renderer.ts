/** What effects, render targets and the like ask of a renderer first. */
const DRAWING_METHODS = [
  'getContext',
  'getContextAttributes',
  'getDrawingBufferSize',
  'getPixelRatio',
  'getRenderTarget',
  'getSize',
  'getViewport',
  'setRenderTarget',
  'compile',
  'clear',
]

const ignore = (): void => {}

function refuse(): never {
  throw new Error(
    'The children of <RaymarchCanvas> have no WebGLRenderer to draw with. For <EffectComposer> and its like, ' +
      "put the shapes in <Raymarch>, inside React Three Fiber's own <Canvas>.",
  )
}

/** R3F resizes the renderer that it is given and loses its context on unmount, so a root of children gets this instead. */
export function createStandInRenderer(domElement: HTMLElement, render: () => void = ignore): { render: () => void } {
  const refusals = Object.fromEntries(DRAWING_METHODS.map((name) => [name, refuse]))
  return Object.assign(refusals, { domElement, render, setSize: ignore, setPixelRatio: ignore })
}
