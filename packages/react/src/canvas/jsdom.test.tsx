// @vitest-environment jsdom
import { act, createRef, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { expect, test, vi } from 'vitest'
import { LitHeadline, RaymarchCanvas, Sphere } from '../index.ts'

test("an app's unit test just renders, with no stubs and nothing on the console", async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  const [complaints, ref] = [['error', 'warn'].map((level) => vi.spyOn(console, level)), createRef()]
  const root = createRoot(document.body.appendChild(document.createElement('div')))
  await act(async () =>
    root.render(
      <StrictMode>
        <RaymarchCanvas ref={ref} background scene={{ shapes: [] }} poster="/hero.webp" />
        <RaymarchCanvas aria-label="A ball">
          <Sphere />
        </RaymarchCanvas>
        <LitHeadline>Hello</LitHeadline>
      </StrictMode>,
    ),
  )
  await vi.dynamicImportSettled()
  expect(document.querySelector('h1').textContent).toBe('Hello')
  expect(document.querySelectorAll('[data-state=loading] canvas')).toHaveLength(3)
  await expect(ref.current.toBlob()).rejects.toThrow('There is no image to save')
  await act(async () => root.unmount())
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([])
})
