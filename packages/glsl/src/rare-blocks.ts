/** What point lights, noise, uneven scales and overlapping repeats call. They are fetched for a shader that names one. */
export const RARE_FILES: Record<string, string> = import.meta.glob<string>('./rare-blocks/*/*.glsl', {
  eager: true,
  import: 'default',
})
