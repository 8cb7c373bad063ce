import { withBlocks } from 'raymarch-kit/glsl'

/** The source of one of the kit's building blocks, with its comment, or undefined if there is none of that name. */
export function blockSource(name: string): string | undefined {
  const definition = new RegExp(String.raw`^\w+ ${name}(?:\(| \{)`, 'm')
  const paragraphs = withBlocks(name).split(/\n\n+(?=\S)/)
  return paragraphs.filter((paragraph) => definition.test(paragraph)).join('\n\n') || undefined
}
