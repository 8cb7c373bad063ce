import { type ComponentProps, type MouseEvent, type ReactElement, type ReactNode, use, useEffect } from 'react'
import type { Components } from 'react-markdown'
import { NAVIGATE_URL } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'
import { Code } from '../shell/Code.tsx'
import { StoryId } from '../shell/CourseLinks.tsx'
import { isInStorybook, storyHref } from '../shell/story-url.ts'
import { Markdown } from './Markdown.tsx'
import { PAGES, PICTURES, storyIdOf } from './pages.ts'
import '../shell/lesson.css'
import './guide.css'

const scrollToHeading = (hash: string): void => document.getElementById(hash.slice(1))?.scrollIntoView()

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (URL.canParse(href)) return <a href={href}>{children}</a>
  const [page, heading] = href.split('#')
  // The Storybook doesn't hold the repository's other files.
  if (page && !PAGES.has(page)) return children

  const url = new URL(storyHref(page ? storyIdOf(page) : use(StoryId)!))
  url.hash = heading ?? ''
  const follow = (event: MouseEvent): void => {
    if (!isInStorybook() || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    addons.getChannel().emit(NAVIGATE_URL, url.search + url.hash)
    if (!page) scrollToHeading(url.hash)
  }
  return (
    <a href={url.href} onClick={follow}>
      {children}
    </a>
  )
}

function CodeBlock({ children }: ComponentProps<'pre'>): ReactNode {
  const { className = '', children: source } = (children as ReactElement<{ className?: string; children: string }>)
    .props
  return <Code name={className.replace('language-', '')} source={source} />
}

const COMPONENTS: Components = {
  a: Link,
  pre: CodeBlock,
  img: ({ src = '', alt }) => <img src={PICTURES.get(src)} alt={alt} />,
  table: ({ children }) => (
    <div className="guide-table" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
}

/** One page of docs/, such as `scenes.md`. */
export function Guide({ page }: { page: string }): ReactNode {
  useEffect(() => {
    const { hash } = (isInStorybook() ? parent : window).location
    // Pictures above a heading move it as they load.
    void Promise.allSettled(Array.from(document.images, (image) => image.decode())).then(() => scrollToHeading(hash))
  }, [page])
  return (
    <main className="lesson guide">
      <Markdown text={PAGES.get(page)!} components={COMPONENTS} />
    </main>
  )
}
