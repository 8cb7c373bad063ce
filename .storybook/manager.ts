import { createElement } from 'react'
import { Button } from 'storybook/internal/components'
import { addons, types } from 'storybook/manager-api'
import { create } from 'storybook/theming/create'
import { COURSE } from '../apps/storybook/src/shell/course.ts'
import { STUDIO_PATH } from '../apps/storybook/src/shell/studio.ts'

addons.setConfig({
  theme: create({
    base: 'dark',
    brandTitle: 'raymarch-kit',
    colorSecondary: '#e0607e',
    appBg: '#14161d',
    appContentBg: '#0e1015',
    appPreviewBg: '#0e1015',
    barBg: '#14161d',
  }),
  layout: { showPanel: false, navSize: 230 },
  sidebar: {
    renderLabel: ({ id, name }) => {
      const lesson = COURSE.find((other) => other.id === id)
      return lesson?.isFurtherReading ? `Further: ${lesson.title}` : (lesson?.title ?? name)
    },
  },
})

addons.add('raymarch-kit/studio', {
  type: types.TOOLEXTRA,
  title: 'Studio',
  render: () =>
    createElement(
      Button,
      { asChild: true, ariaLabel: false },
      createElement('a', { href: STUDIO_PATH, target: '_blank' }, 'Make your own in the Studio'),
    ),
})

// A panel's values are in the address's fragment, which Storybook leaves out of isolation mode and of copied links.
addons.register('raymarch-kit/values-in-links', (api) => {
  const getStoryHrefs = api.getStoryHrefs.bind(api)
  api.getStoryHrefs = (storyId, options) => {
    const { managerHref, previewHref } = getStoryHrefs(storyId, options)
    const values = storyId === api.getCurrentStoryData()?.id ? location.hash : ''
    return { managerHref: managerHref + values, previewHref: previewHref + values }
  }
})
