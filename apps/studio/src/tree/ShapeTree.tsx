import { ChevronRight, Eye, EyeOff, GripVertical } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import {
  Button,
  Collection,
  type Key,
  ListLayout,
  Tree,
  TreeItem,
  TreeItemContent,
  useDragAndDrop,
  Virtualizer,
} from 'react-aria-components'
import { ancestorsOf, indexOf, isGroup, isNodeAddress, listOf, nodeAt } from '../editing/address.ts'
import { change } from '../editing/change.ts'
import { moveNodes, toggleHidden } from '../editing/structure.ts'
import { COMMANDS } from '../shell/commands.ts'
import { select, useDocument } from '../store/document.ts'
import { type Row, rowsOf } from './rows.ts'

const ROW_HEIGHT = 28
const LAYOUT = { rowHeight: ROW_HEIGHT }
const DRAG_TYPE = 'application/x-raymarch-kit-node'

const flatten = (rows: readonly Row[], isOpen: (row: Row) => boolean = () => true): Row[] =>
  rows.flatMap((row) => [row, ...(isOpen(row) ? flatten(row.children, isOpen) : [])])

function renderRow({ id, name, icon: Icon, isHidden, role, children }: Row): ReactNode {
  return (
    <TreeItem className="row" id={id} textValue={name} data-hidden={isHidden || undefined}>
      <TreeItemContent>
        <Button slot="chevron" isDisabled={children.length === 0}>
          <ChevronRight aria-hidden />
        </Button>
        <Icon aria-hidden />
        <span onDoubleClick={COMMANDS.rename.run}>{name}</span>
        {role && <small>{role}</small>}
        <Button slot="drag">
          <GripVertical aria-hidden />
        </Button>
        <Button
          className="eye"
          aria-label={`${isHidden ? 'Show' : 'Hide'} ${name}`}
          onPress={() => change((draft) => toggleHidden(draft, [id]))}
        >
          {isHidden ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
        </Button>
      </TreeItemContent>
      <Collection items={children}>{renderRow}</Collection>
    </TreeItem>
  )
}

function Empty(): ReactNode {
  return <p className="empty">Nothing here yet. Add a shape or some text, or drop a logo on the picture.</p>
}

const nodeOf = (key: Key): ReturnType<typeof nodeAt> => nodeAt(useDocument.getState().scene, String(key))

export function ShapeTree(): ReactNode {
  const rows = useDocument(({ scene }) => rowsOf(scene))
  const selection = useDocument((state) => state.selection)
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set())
  const list = useRef<HTMLDivElement>(null)
  const groups = useMemo(() => flatten(rows).flatMap(({ id, children }) => (children.length > 0 ? id : [])), [rows])
  const selected = useMemo(() => selection.filter(isNodeAddress), [selection])
  // Whatever is selected is in sight.
  const expanded = useMemo(() => {
    const around = new Set(selected.flatMap(ancestorsOf))
    return new Set(groups.filter((id) => !closed.has(id) || around.has(id)))
  }, [groups, closed, selected])

  useEffect(() => {
    const top = ROW_HEIGHT * flatten(rows, ({ id }) => expanded.has(id)).findIndex(({ id }) => id === selected.at(-1))
    const { scrollTop, clientHeight } = list.current!
    if (top >= 0) list.current!.scrollTo({ top: Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight)) })
    // oxlint-disable-next-line react/exhaustive-deps -- opening a group elsewhere is no reason to scroll
  }, [selected])

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ [DRAG_TYPE]: String(key) })),
    getAllowedDropOperations: () => ['move'],
    shouldAcceptItemDrop: ({ key }) => isGroup(nodeOf(key)),
    onMove({ keys, target: { key, dropPosition } }) {
      const address = String(key)
      const [into, index] =
        dropPosition === 'on'
          ? [`${address}.children`, nodeOf(key).children?.length ?? 0]
          : [listOf(address), indexOf(address) + Number(dropPosition === 'after')]
      change((draft) => moveNodes(draft, [...keys].map(String), into, index))
    },
  })

  function expand(keys: Set<Key>): void {
    const shut = new Set(groups.filter((id) => !keys.has(id)))
    setClosed(shut)
    // A group that closes takes over the selection inside it.
    const shown = selected.map((address) => ancestorsOf(address).find((ancestor) => shut.has(ancestor)) ?? address)
    if (shown.some((address, index) => address !== selected[index])) select([...new Set(shown)])
  }

  return (
    <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
      <Tree
        ref={list}
        className="rows shapes"
        aria-label="Shapes"
        items={rows}
        selectionMode="multiple"
        selectionBehavior="replace"
        selectedKeys={selected}
        onSelectionChange={(keys) => (keys === 'all' ? COMMANDS.selectAll.run() : select([...keys].map(String)))}
        expandedKeys={expanded}
        onExpandedChange={expand}
        dragAndDropHooks={dragAndDropHooks}
        renderEmptyState={Empty}
      >
        {renderRow}
      </Tree>
    </Virtualizer>
  )
}
