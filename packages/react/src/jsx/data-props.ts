// Build tools, such as Sentry's, stamp `data-` props on every element. They mean nothing to a scene.

export function withoutDataProps<Props extends object>(props: Props): Props {
  const isData = (name: string): boolean => name.startsWith('data-')
  if (!Object.keys(props).some(isData)) return props
  return Object.fromEntries(Object.entries(props).filter(([name]) => !isData(name))) as Props
}

/** Takes a write at any depth, and keeps nothing. */
const sink: object = /* @__PURE__ */ new Proxy({}, { get: () => sink, set: () => true })

/** R3F reads `data-a-b` as the path `data.a.b`, and throws where an object has no such path. This class has them all. */
export function withDataSink(Base: new () => object): new () => object {
  return class extends Base {
    data = sink
  }
}
