import { deleteDB } from 'idb'
import { parseScene } from 'raymarch-kit/scene'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { dice } from '../../../../tests/support/random.ts'
import { Library } from './Library.ts'
import { Shelf } from './Shelf.ts'

const ball = (radius) => ({ version: 1, shapes: [{ type: 'sphere', radius }] })
const FIRST = { name: 'First', scene: ball(1) }
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 })

let database
beforeEach(({ task }) => {
  database = task.id
  return () => deleteDB(database)
})

/** A tab with a library on the test's database. One that `isDeaf` hears nothing from the others, as a frozen one. */
async function openTab({ id, isDeaf = false } = {}) {
  const tab = { notices: [] }
  const show = (scene) => tab.library.update((tab.scene = scene))
  const deafness = isDeaf && vi.spyOn(BroadcastChannel.prototype, 'addEventListener').mockImplementation(() => {})
  tab.library = new Library(new Shelf(database), {
    open: show,
    replace: show,
    notify: (text) => tab.notices.push(text),
  })
  if (deafness) deafness.mockRestore()
  onTestFinished(() => tab.library.dispose())
  await tab.library.restore(id, FIRST)
  const state = () => tab.library.store.getState()
  const entry = (name) => state().entries.find((each) => each.name === name)
  return Object.assign(tab, { state, entry, edit: show })
}

/** The radius of each stored scene, by its name. */
async function stored() {
  const shelf = new Shelf(database)
  const read = async ({ name, key }) => [name, parseScene(await shelf.read(key)).shapes[0].radius]
  return (await Promise.all((await shelf.list()).map(read))).sort(([a], [b]) => a.localeCompare(b))
}

function refuse(owner, method, name) {
  const spy = vi.spyOn(owner, method).mockImplementation(() => {
    throw new DOMException('', name)
  })
  onTestFinished(() => spy.mockRestore())
  return spy
}

test('a drag is saved as it happens, in a few writes, and is there for the next tab', async () => {
  const tab = await openTab()
  const writes = vi.spyOn(tab.library.shelf, 'write')
  for (let radius = 2; radius <= 200; radius++) tab.edit(ball(radius))
  tab.library.rename('  My \n ball ')
  await eventually(stored).toEqual([['My ball', 200]])
  expect(writes).toHaveBeenCalledOnce()
  expect((await openTab()).scene).toEqual(ball(200))
})

test('a scene from outside never takes the place of another, and a preset that was only looked at leaves the list', async () => {
  const tab = await openTab()
  tab.edit(ball(2))
  await tab.library.add('First', ball(3))
  await tab.library.create('Lava', ball(4))
  await tab.library.create('Lava', ball(5))
  tab.edit(ball(6))
  await tab.library.create('Clay', ball(7))
  await tab.library.open(tab.entry('First'))
  expect(tab.scene).toEqual(ball(2))
  await eventually(stored).toEqual([
    ['First', 2],
    ['First 2', 3],
    ['Lava', 6],
  ])
  expect((await openTab({ id: tab.entry('First 2').id })).scene).toEqual(ball(3))
})

test('a second tab follows the first, and the first the second', async () => {
  const [first, second] = [await openTab(), await openTab()]
  first.edit(ball(2))
  await eventually(() => second.scene).toEqual(ball(2))
  second.edit(ball(3))
  await eventually(() => first.scene).toEqual(ball(3))
  expect([await stored(), first.notices, second.notices]).toEqual([[['First', 3]], [], []])
})

test('when two tabs change one scene unaware of each other, both are kept', async () => {
  const [first, second] = [await openTab(), await openTab({ isDeaf: true })]
  for (const radius of [2, 3]) {
    first.edit(ball(radius))
    await first.library.flush()
  }
  second.edit(ball(9))
  await eventually(stored).toEqual([
    ['First', 3],
    ['First 2', 9],
  ])
  expect(second.notices).toEqual([expect.stringContaining('Both are kept')])
  expect([first.scene, second.scene]).toEqual([ball(3), ball(9)])
})

test('however the saves of three tabs interleave, what each shows at the end is on the shelf', async () => {
  const { pick } = dice(5)
  const tabs = [await openTab(), await openTab(), await openTab({ isDeaf: true })]
  for (let step = 2; step < 80; step++) {
    const tab = pick(tabs)
    await pick([() => tab.edit(ball(step)), () => void tab.library.flush(), () => tab.library.flush()])()
  }
  tabs.forEach((tab, index) => tab.edit(ball(100 + index)))
  await Promise.all(tabs.map(({ library }) => library.flush()))
  await eventually(() => tabs.every((tab) => tab.state().isSaved)).toBe(true)
  expect((await stored()).map(([, radius]) => radius)).toEqual(expect.arrayContaining([100, 101, 102]))
})

test('full storage is said at once, spoils nothing that was saved, and is made good when there is room', async () => {
  const tab = await openTab()
  await tab.library.add('Old', ball(2))
  await tab.library.add('Work', ball(3))
  const full = refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError')
  tab.edit(ball(4))
  await eventually(() => tab.state().problem).toBe('full')
  expect(tab.library.hasUnsavedWork).toBe(true)
  expect(await stored()).toEqual([
    ['Old', 2],
    ['Work', 3],
  ])

  await tab.library.open(tab.entry('Old'))
  expect(JSON.parse(await tab.library.fileOf(tab.entry('Work')))).toEqual(ball(4))
  full.mockRestore()
  const bringBack = await tab.library.remove(tab.entry('Old'), FIRST)
  expect([tab.state().problem, tab.scene, await stored()]).toEqual([undefined, ball(4), [['Work', 4]]])
  await bringBack()
  expect(await stored()).toEqual([
    ['Old', 2],
    ['Work', 4],
  ])
})

test('blocked storage is said before any edit, and scenes last as long as the tab', async () => {
  refuse(IDBFactory.prototype, 'open', 'SecurityError')
  const tab = await openTab()
  expect([tab.state().problem, tab.library.hasUnsavedWork]).toEqual(['blocked', false])
  tab.edit(ball(2))
  await tab.library.add('Other', ball(3))
  await tab.library.open(tab.entry('First'))
  expect([tab.scene, tab.state().entries.length]).toEqual([ball(2), 2])
})

test("a later release's scene is refused by its number, and left as it is", async () => {
  const file = '{"version":2,"things":[]}'
  await new Shelf(database).write({ key: 'k', id: 'i', name: 'Future', savedAt: 1, isUntouched: false }, file, [])
  const tab = await openTab()
  expect([tab.scene, tab.notices]).toEqual([ball(1), [expect.stringMatching(/Future.*version: expected 1.*got 2/)]])
  const bringBack = await tab.library.remove(tab.entry('Future'), FIRST)
  await bringBack()
  expect(await tab.library.fileOf(tab.entry('Future'))).toBe(file)
})
