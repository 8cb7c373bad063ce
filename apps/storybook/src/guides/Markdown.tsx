import type { ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import rehypeSlug from 'rehype-slug'
import remarkGfm from 'remark-gfm'

/** Markdown as GitHub reads it, with the same tables and the same ids on headings. */
export function Markdown({ text, components }: { text: string; components?: Components }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm]} rehypePlugins={[rehypeSlug]} components={components} skipHtml>
      {text}
    </ReactMarkdown>
  )
}
