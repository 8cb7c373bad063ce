import { EditorView } from '@codemirror/view'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { addCss, mount, screenshot, until } from '../../../../tests/support/page.tsx'
import { tab } from '../../../../tests/support/shadertoy.ts'
import { pixelAt } from '../../../../tests/support/stage.ts'
import { Playground } from './Playground.tsx'

afterEach(() => {
  history.replaceState(history.state, '', '#')
  localStorage.clear()
})

test('marks a mistake at its line, keeps the picture, and takes a pasted export', async () => {
  const { host } = mount(
    <Playground id="test" title="Test" text="" tabs={{ image: tab('1, 0, 0, 1') }} uniforms={{}} />,
    'width:300px',
  )
  const find = (selector) => host.querySelector(selector)
  const shows = (color) =>
    until(async () => expect(pixelAt(await screenshot(find('.lesson-stage')), 30, 30).slice(0, 3)).toEqual(color))
  await shows([255, 0, 0])

  EditorView.findFromDOM(find('.cm-editor')).dispatch({ changes: { from: 0, insert: '\nfloat a = oops;\n' } })
  await until(() => expect(find('.cm-line:nth-child(2) .cm-lintRange-error')).not.toBeNull())
  expect(find('.playground output').textContent).toContain("Image, line 2: 'oops'")
  expect(find('[data-state]').dataset.state).toBe('ready')

  const renderpass = [
    { type: 'image', code: tab('texture(iChannel2, uv)'), inputs: [{ channel: 2, ctype: 'buffer', id: 257 }] },
    { type: 'buffer', name: 'Buf A', code: tab('0, 0, 1, 1'), outputs: [{ id: 257 }] },
  ]
  const clipboardData = new DataTransfer()
  clipboardData.setData('text/plain', JSON.stringify({ Shader: { renderpass } }))
  find('.cm-content').dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  await shows([0, 0, 255])
  expect(find('.playground-tabs').textContent).toContain('Buffer A')
  await until(() => expect(find('.playground output').textContent).toBe('No errors.'))
})

const TABS = { bufferB: tab('0, gain, 0, 1'), image: tab('texture(iChannel0, uv)') }
const app = (key) => <Playground key={key} id="test" title="Test" text="" tabs={TABS} uniforms={{ gain: 1, idle: 2 }} />
const editors = () => [...document.querySelectorAll('.cm-editor')].map((editor) => EditorView.findFromDOM(editor))
const expectTabs = (codes) => until(() => expect(editors().map(({ state }) => state.doc.toString())).toEqual(codes))
const expectText = (text) => until(() => expect(document.querySelector('.playground').textContent).toContain(text))
const type = (index, insert) => editors()[index].dispatch({ changes: { from: 0, insert } })
const press = (name) => page.getByRole('button', { name }).click()
const linked = (text) => until(() => expect(new URLSearchParams(location.hash.slice(1)).get('draft')).toContain(text))

function drop(name, content, type = '') {
  const dataTransfer = new DataTransfer()
  dataTransfer.items.add(new File([content], name, { type }))
  document.querySelector('.playground').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
}

test("a draft comes back from its link and from storage, and another's link doesn't replace the stored one", async () => {
  const { render } = mount(app('first'), 'width:300px')
  await expectTabs([TABS.bufferB, TABS.image])
  type(1, '// <b>theirs</b> é\n')
  await linked('theirs')
  const link = location.hash
  type(1, '// mine\n')
  await linked('mine')
  const theirs = [TABS.bufferB, `// <b>theirs</b> é\n${TABS.image}`]
  const mine = [TABS.bufferB, `// mine\n${theirs[1]}`]
  for (const [address, codes] of [
    [link, theirs],
    ['#', mine],
    ['#gain=0.5', [TABS.bufferB, TABS.image]],
  ] as const) {
    render(null)
    history.replaceState(history.state, '', address)
    render(app(address))
    await expectTabs(codes)
  }
  await press('Undo')
  await expectTabs(mine)
  render(null)
  history.replaceState(history.state, '', link.slice(0, -20))
  render(app('cut'))
  await expectText('damaged or cut short')
})

test('a file that is no shader changes nothing, and an export or a removed tab can be undone', async () => {
  mount(app('only'), 'width:300px')
  const exported = JSON.stringify({ Shader: { renderpass: [{ type: 'image', code: tab('1') }] } })
  for (const [name, content, type, reason] of [
    ['a.png', 'PNG', 'image/png', 'it is a picture'],
    ['b.glsl', new Uint8Array([137, 80, 0, 0]), '', 'it is not text'],
    ['c.json', exported.slice(0, -9), '', 'it starts like a Shadertoy export, but is not JSON'],
  ] as const) {
    drop(name, content, type)
    await expectText(`${name} wasn't opened: ${reason}`)
    await expectTabs([TABS.bufferB, TABS.image])
  }
  drop(
    'windows.json',
    Uint16Array.from(`\uFEFF${exported}`, (letter) => letter.charCodeAt(0)),
  )
  await expectTabs([tab('1')])
  await press('Undo')
  await press('Remove Buffer B')
  await expectTabs([TABS.image])
  await press('Undo')
  await expectTabs([TABS.bufferB, TABS.image])
})

test("a tab's own undo outlasts a look at another tab", async () => {
  mount(app('only'), 'width:300px')
  await expectTabs([TABS.bufferB, TABS.image])
  type(0, '// typed\n')
  await press('Image')
  await press('Buffer B')
  editors()[0].focus()
  await userEvent.keyboard('{Control>}z{/Control}')
  await expectTabs([TABS.bufferB, TABS.image])
})

test('a mistake is reported while the picture is out of view', async () => {
  mount(app('only'), 'width:300px')
  addCss('.lesson-stage { position: fixed !important; top: -5000px !important }')
  await expectText('No errors.')
  type(1, 'float a = oops;\n')
  await expectText("Image, line 1: 'oops'")
})

test('a wired channel replaces its stand-in, and both copy buttons give what is drawn', async () => {
  const { host } = mount(app('only'), 'width:300px')
  await expectText('stand-in feeds iChannel0 of Image')
  await press('Image')
  await page.getByRole('combobox', { name: 'iChannel0' }).selectOptions('bufferB')
  const stage = host.querySelector('.lesson-stage')
  await until(async () => expect(pixelAt(await screenshot(stage), 30, 30).slice(0, 3)).toEqual([0, 255, 0]))
  expect(host.querySelector('.playground').textContent).not.toContain('stand-in feeds')

  const awkward = '// `${a}` \\n\n'
  type(1, awkward)
  await page.getByLabelText('gain').fill('0.5')
  await userEvent.keyboard('{Enter}')
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue()
  onTestFinished(() => write.mockRestore())
  await press('copy as code')
  await press('Copy')
  const [[values], [component]] = write.mock.calls
  expect(values).toBe('{ gain: 0.5, idle: 2 }')
  const body = component.replaceAll(/^(?:import|export) .*/gm, '')
  // oxlint-disable-next-line typescript/no-implied-eval -- the test is that the code runs
  const material = new Function('ShadertoyMaterial', `${body}; return material`)(Array)
  expect(material).toEqual([
    { ...TABS, image: awkward + TABS.image },
    { uniforms: { gain: 0.5 }, channels: { image: { iChannel0: 'bufferB' } } },
  ])
})
