// A colour that differs between light and dark pages, as CSS's `light-dark()` spells it.

export const joinThemes = (light: string, dark: string): string => `light-dark(${light}, ${dark})`

/** Its two colours, if it is such a pair. */
export function splitThemes(color: unknown): [light: string, dark: string] | undefined {
  const inside = typeof color === 'string' ? /^light-dark\((.*)\)$/s.exec(color.trim())?.[1] : undefined
  let depth = 0
  for (const { 0: mark, index } of inside?.matchAll(/[(),]/g) ?? []) {
    if (mark === ',' && depth === 0) return [inside!.slice(0, index).trim(), inside!.slice(index + 1).trim()]
    if (mark !== ',') depth += mark === '(' ? 1 : -1
  }
  return undefined
}
