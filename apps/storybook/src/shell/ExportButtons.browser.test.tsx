import { RaymarchCanvas } from 'raymarch-kit'
import { parseScene } from 'raymarch-kit/scene'
import { expect, test, vi } from 'vitest'
import { page } from 'vitest/browser'
import { decode, mount, painted, until } from '../../../../tests/support/page.tsx'
import { download } from '../../../studio/src/export/download.ts'
import { Lesson } from './Lesson.tsx'

vi.mock('../../../studio/src/export/download.ts', async (original) => ({ ...(await original()), download: vi.fn() }))

const lesson = (props) => (
  <Lesson title="A rod" text="Text" code="">
    <div style={{ width: 32, height: 16 }}>
      <RaymarchCanvas time={0} {...props} />
    </div>
  </Lesson>
)
const button = (name) => page.getByRole('button', { name, exact: true })

async function save(name) {
  vi.mocked(download).mockClear()
  await button(name).click({ timeout: 60_000 })
  await until(() => expect(download).toHaveBeenCalled())
  return vi.mocked(download).mock.lastCall
}

test("a scene's story saves it as a mesh and as a file, and says what a file can't hold", async () => {
  const rod = { type: 'box', size: [0.1, 2, 0.1] }
  const { render } = mount(lesson({ scene: { shapes: [rod] } }), 'width:400px')
  const [stl, name] = await save('STL')
  const triangles = new DataView(await stl.arrayBuffer()).getUint32(80, true)
  expect([name, stl.size, triangles > 1000]).toEqual(['a-rod.stl', 84 + 50 * triangles, true])
  expect(await (await save('GLB'))[0].slice(0, 4).text()).toBe('glTF')
  expect(parseScene(await (await save('Scene file'))[0].text()).shapes).toEqual([rod])

  render(lesson({ scene: { shapes: [{ ...rod, size: () => 1 }] } }))
  await button('Scene file').click()
  await until(() => expect(page.getByRole('alert').element().textContent).toContain('Scene file: shapes[0].size'))
})

test("a shader's story saves only pictures, and an export can be cancelled", async () => {
  mount(lesson({ material: painted('vec4(1.0)') }), 'width:400px')
  expect(await decode((await save('PNG image'))[0])).toMatchObject({ width: 32, height: 16 })
  expect(button('GLB').query()).toBeNull()

  await page.getByLabelText('Export size').selectOptions('Full HD')
  await button('MP4 video').click()
  await expect.element(page.getByRole('progressbar')).toBeVisible()
  await button('Cancel').click()
  await until(() => expect(page.getByRole('progressbar').query()).toBeNull())
  expect([page.getByRole('alert').query(), vi.mocked(download).mock.calls.length]).toEqual([null, 1])
})
