import { createContext, type MouseEvent, type ReactNode, use } from 'react'
import { SELECT_STORY } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'
import { COURSE } from './course.ts'
import { isInStorybook, storyHref } from './story-url.ts'

/** The id of the story that is showing. */
export const StoryId = createContext<string | undefined>(undefined)

/** A link to another story, by its id, which works inside Storybook and where a story stands alone. */
export function StoryLink({ id, rel, children }: { id: string; rel?: string; children: ReactNode }): ReactNode {
  const select = (event: MouseEvent): void => {
    if (!isInStorybook() || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    addons.getChannel().emit(SELECT_STORY, { storyId: id })
  }
  return (
    <a href={storyHref(id)} rel={rel} onClick={select}>
      {children}
    </a>
  )
}

function usePlace(): number {
  const id = use(StoryId)
  return COURSE.findIndex((lesson) => lesson.id === id)
}

/** Says where in the course this lesson is, and whether it can be skipped. */
export function CoursePlace(): ReactNode {
  const lesson = COURSE[usePlace()]
  if (!lesson) return null
  const chapter = COURSE.filter((other) => other.chapter === lesson.chapter)
  return (
    <p className="lesson-place">
      {lesson.chapter} · {chapter.indexOf(lesson) + 1} of {chapter.length}
      {lesson.isFurtherReading && <mark>Further reading</mark>}
    </p>
  )
}

/** Links to the previous and next lessons, and past any further reading that comes next. */
export function CourseLinks(): ReactNode {
  const place = usePlace()
  if (place < 0) return null
  const [previous, next] = [COURSE[place - 1], COURSE[place + 1]]
  const nextMain = COURSE.slice(place + 1).find((lesson) => !lesson.isFurtherReading)
  return (
    <nav className="lesson-links" aria-label="Course">
      {previous && (
        <StoryLink id={previous.id} rel="prev">
          <small>Previous</small> {previous.title}
        </StoryLink>
      )}
      {next && (
        <StoryLink id={next.id} rel="next">
          <small>{next.isFurtherReading ? 'Next, further reading' : 'Next'}</small> {next.title}
        </StoryLink>
      )}
      {nextMain && nextMain !== next && (
        <StoryLink id={nextMain.id}>
          <small>Or skip to {nextMain.chapter}</small> {nextMain.title}
        </StoryLink>
      )}
    </nav>
  )
}
