import type { StorybookConfig } from '@storybook/react-vite'
import { COURSE } from '../apps/storybook/src/shell/course.ts'

const placeOf = ({ id }: { id: string }): number => COURSE.findIndex((lesson) => lesson.id === id)

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../apps/storybook/src/**/*.stories.tsx'],
  // Storybook opens on the first story. The first sorter orders the chapters, and the second the lessons in each.
  storySorts: [{ order: [...new Set(COURSE.map(({ chapter }) => chapter)), '*'] }, (a, b) => placeOf(a) - placeOf(b)],
  // The scripts that start and build the Storybook build the Studio first. The tests of stories don't need it.
  staticDirs: process.env.VITEST ? [] : [{ from: '../apps/studio/dist', to: '/studio' }],
  addons: ['@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Each story has a Leva panel and shows its own code, so Storybook's tools for those would only stand empty.
  features: {
    actions: false,
    backgrounds: false,
    controls: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: { reactDocgen: false },
}

export default config
