import { expect, onTestFinished, test } from 'vitest'
import { mount } from '../../../tests/support/page.tsx'
import { scrollProgress } from './scroll.ts'

test('in a sticky box, scroll runs on as the section that pins it passes', () => {
  const { host } = mount(
    <div style={{ position: 'sticky', top: 0 }}>
      <p style={{ position: 'absolute', margin: 0, height: 50 }} />
    </div>,
    'height:4000px;margin-bottom:4000px',
  )
  onTestFinished(() => scrollTo(0, 0))
  const element = host.querySelector('p')
  const progressAt = (top) => (scrollTo(0, top), scrollProgress(element))
  expect([0, 1000, 3000, 4000].map(progressAt)).toEqual([0, 0.25, 0.75, 1])
})
