import { type ReactNode, useMemo, useState } from 'react'
import { blockSource } from './block-source.ts'
import { CopyButton } from './CopyButton.tsx'

// Enough of TypeScript and GLSL to colour them. Each group is the class of what it matches.
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>\/\/.*|\/\*[^]*?\*\/)`,
    String.raw`(?<string>'[^'\n]*'|"[^"\n]*")`,
    String.raw`(?<block>\b[rR]m[A-Z]\w*)`,
    String.raw`(?<kit>(?<=<\/?)[A-Z]\w*)`,
    String.raw`(?<keyword>\b(?:import|export|from|const|let|function|return|new|if|else|for|break|uniform|struct|void|bool|int|float|vec\d|mat\d)\b)`,
    String.raw`(?<number>\b\d+\.?\d*(?:e-?\d+)?\b)`,
    String.raw`\w+|[^]`,
  ].join('|'),
  'g',
)

function highlight(source: string, open: (block: string) => void): ReactNode[] {
  return Array.from(source.matchAll(TOKEN), ({ 0: token, index, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name])
    if (!kind) return token
    const block = kind === 'block' && blockSource(token)
    return block && !source.includes(block.trim()) ? (
      <button key={index} type="button" className="code-block" aria-haspopup="dialog" onClick={() => open(token)}>
        {token}
      </button>
    ) : (
      <span key={index} className={`code-${kind}`}>
        {token}
      </span>
    )
  })
}

function BlockDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  return (
    <dialog
      className="code-dialog"
      aria-label={`The source of ${name}`}
      closedby="any"
      ref={(dialog) => dialog?.showModal()}
      // React passes on the closing of a dialog inside this one.
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <Code name={`${name}, from raymarch-kit/glsl`} source={blockSource(name)!} />
      <form method="dialog">
        <button className="lesson-button">Close</button>
      </form>
    </dialog>
  )
}

/** A file, coloured and ready to copy. Each `rm…` name in it opens that building block's source. */
export function Code({ name, source }: { name: string; source: string }): ReactNode {
  const [block, setBlock] = useState<string>()
  const tokens = useMemo(() => highlight(source.trim(), setBlock), [source])
  return (
    <figure className="code">
      <figcaption>
        {name}
        <CopyButton label="Copy" text={() => source} />
      </figcaption>
      <pre tabIndex={0}>{tokens}</pre>
      {block && <BlockDialog name={block} onClose={() => setBlock(undefined)} />}
    </figure>
  )
}
