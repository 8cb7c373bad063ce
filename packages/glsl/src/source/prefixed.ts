/** `prefix + name`, with a digit between them where two underscores, which GLSL reserves, would meet. */
export function prefixed(prefix: string, name: string): string {
  return prefix.endsWith('_') && name.startsWith('_') ? `${prefix}0${name}` : prefix + name
}
