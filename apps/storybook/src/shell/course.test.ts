import { loadCsf } from 'storybook/internal/csf-tools'
import { expect, test } from 'vitest'
import { COURSE } from './course.ts'
import released from './released-stories.json'

const files = import.meta.glob(['../**/*.stories.tsx', '!../guides/**'], {
  eager: true,
  query: '?raw',
  import: 'default',
})
const ids = Object.values(files).flatMap((source) =>
  loadCsf(source, { makeTitle: (title) => title })
    .parse()
    .stories.map(({ id }) => id),
)

test('the course lists each story once, and nothing else', () => {
  expect(COURSE.map(({ id }) => id).toSorted()).toEqual(ids.toSorted())
})

// The stories' own tests check the released controls, in .storybook/address-checks.ts.
test('every released story keeps its id', () => {
  expect(ids).toEqual(expect.arrayContaining(Object.keys(released)))
})
