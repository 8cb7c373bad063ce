const URLS = import.meta.glob<string>('../pictures/*.webp', { eager: true, import: 'default', query: '?url&no-inline' })

/** The thumbnail of a preset or a swatch as a CSS image, if tools/studio-pictures.ts has drawn one. */
export function pictureOf(name: string): string | undefined {
  const url = URLS[`../pictures/${name}.webp`] as string | undefined
  return url && `url("${url}")`
}
