import type { StorybookConfig } from '@storybook/react-vite'

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../apps/storybook/src/**/*.stories.tsx'],
  // Storybook opens on the first story. Within a file, stories keep the order that they are written in.
  storySorts: [
    {
      order: [
        'Start',
        'Guides',
        'Gallery',
        'Embedding',
        'Interaction',
        'Lighting',
        'Marching',
        'Shadows in 2D',
        'Your own shader',
      ],
    },
  ],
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
