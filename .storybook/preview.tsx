import type { Preview } from '@storybook/react-vite'
import { StoryId } from '../apps/storybook/src/shell/CourseLinks.tsx'

const testing = import.meta.env.MODE === 'test'

const preview: Preview = {
  decorators: [
    (Story, { id }) => (
      <StoryId value={id}>
        <Story />
      </StoryId>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    viewport: { options: { phone: { name: 'Phone', styles: { width: '380px', height: '640px' } } } },
  },
  // Tests draw in software, so they draw small. They audit every story; a reader's browser does so only when asked.
  initialGlobals: testing ? { viewport: { value: 'phone' } } : { a11y: { manual: true } },
}

export default preview
