/** What only the rarer nodes call. They are fetched with those, and a `glsl` node may call them too. */
export const NODE_FILES: Record<string, string> = import.meta.glob<string>('./node-blocks/*/*.glsl', {
  eager: true,
  import: 'default',
})
