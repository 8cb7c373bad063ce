export const TRANSFORM_PARTS = ['position', 'rotation', 'scale'] as const

type Fields = Record<string, unknown>

/** The parts of a transform that R3F can put on the object, where they stay until the prop or a ref changes them. */
export function fixedTransform(fields: Fields): Fields {
  const transform: Fields = {}
  for (const name of TRANSFORM_PARTS) {
    const given = fields[name] as { x?: number; y?: number; z?: number } | number[] | number | null | undefined
    if (Array.isArray(given)) transform[name] = given.map((part) => (typeof part === 'number' ? part : 0))
    else if (typeof given === 'number') transform[name] = given
    else if (given?.x !== undefined) transform[name] = [given.x, given.y, given.z]
  }
  return transform
}
