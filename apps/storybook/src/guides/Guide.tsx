import { type ComponentProps, type MouseEvent, type ReactElement, type ReactNode, use, useEffect } from 'react'
import type { Components } from 'react-markdown'
import { SELECT_STORY } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'
import { Code } from '../shell/Code.tsx'
import { StoryId } from '../shell/CourseLinks.tsx'
import { isInStorybook, storyHref } from '../shell/story-url.ts'
import { Markdown } from './Markdown.tsx'
import { PAGES, PICTURES, storyIdOf } from './pages.ts'
import '../shell/lesson.css'
import './guide.css'

/** Where to open the next guide. It stays out of the address, since with a fragment Storybook breaks the Back button. */
let nextHeading: string | undefined

const scrollToHeading = (id: string): void => document.getElementById(id)?.scrollIntoView()

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (URL.canParse(href)) return <a href={href}>{children}</a>
  const [page, heading = ''] = href.split('#')
  // The Storybook doesn't hold the repository's other files.
  if (page && !PAGES.has(page)) return children

  const storyId = page ? storyIdOf(page) : use(StoryId)!
  const follow = (event: MouseEvent): void => {
    if (!isInStorybook() || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    if (!page) return scrollToHeading(heading)
    nextHeading = heading
    addons.getChannel().emit(SELECT_STORY, { storyId })
  }
  return (
    <a href={storyHref(storyId) + (heading && `#${heading}`)} onClick={follow}>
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
    const heading = nextHeading ?? (isInStorybook() ? parent : window).location.hash.slice(1)
    nextHeading = undefined
    // Pictures above a heading move it as they load.
    void Promise.allSettled(Array.from(document.images, (image) => image.decode())).then(() => scrollToHeading(heading))
  }, [page])
  return (
    <main className="lesson guide">
      <Markdown text={PAGES.get(page)!} components={COMPONENTS} />
    </main>
  )
}
