/** Has the browser save `file` under that name. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

/** `Lava lamp` as `lava-lamp.png`. Letters of any script stay. */
export function fileName(title: string, extension: string): string {
  return `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'scene'
  }.${extension}`
}
