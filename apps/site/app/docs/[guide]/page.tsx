import type { Metadata } from 'next'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import Markdown, { type Components } from 'react-markdown'
import rehypeSlug from 'rehype-slug'
import remarkGfm from 'remark-gfm'
import { Header } from '../../../sections/Header.tsx'
import { Code } from '../../../ui/Code.tsx'
import { listGuides, readGuide, titleOf } from '../../../ui/guides.ts'
import styles from './guide.module.css'

interface GuideProps {
  params: Promise<{ guide: string }>
}

export const dynamicParams = false

export const generateStaticParams = (): { guide: string }[] => listGuides().map((guide) => ({ guide }))

export async function generateMetadata({ params }: GuideProps): Promise<Metadata> {
  return { title: `${titleOf((await params).guide)} · raymarch-kit` }
}

const toSiteUrl = (url: string): string =>
  url.replace(/^([\w-]+)\.md/, '/docs/$1/').replace(/^images\//, '/docs/images/')

const COMPONENTS: Components = {
  // The repository's other files have no page here.
  a: ({ href, children }) => (href?.startsWith('../') ? children : <a href={href}>{children}</a>),
  pre({ children }) {
    const { className = 'text', children: code } = (children as ReactElement<ComponentProps<'code'>>).props
    return <Code name={className.replace('language-', '')}>{code as string}</Code>
  },
}

export default async function Guide({ params }: GuideProps): Promise<ReactNode> {
  const { guide } = await params
  return (
    <>
      <Header home="/" />
      <main className={styles.page}>
        <article>
          <Markdown
            skipHtml
            remarkPlugins={[remarkGfm]}
            rehypePlugins={[rehypeSlug]}
            urlTransform={toSiteUrl}
            components={COMPONENTS}
          >
            {readGuide(guide)}
          </Markdown>
        </article>
        <nav aria-label="Guides">
          {listGuides().map((other) => (
            <a key={other} href={`/docs/${other}/`} aria-current={other === guide ? 'page' : undefined}>
              {titleOf(other)}
            </a>
          ))}
        </nav>
      </main>
    </>
  )
}
