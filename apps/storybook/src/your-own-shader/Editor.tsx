import { cpp } from '@codemirror/lang-cpp'
import { linter, lintGutter } from '@codemirror/lint'
import { EditorView } from '@codemirror/view'
import CodeMirror from '@uiw/react-codemirror'
import { type ReactNode, useMemo } from 'react'

const SETUP = { foldGutter: false, highlightActiveLine: false, highlightActiveLineGutter: false, autocompletion: false }

interface EditorProps {
  title: string
  code: string
  onChange: (code: string) => void
  /** The mistake in this tab. */
  line?: number
  message?: string
}

export function Editor({ title, code, onChange, line, message }: EditorProps): ReactNode {
  const extensions = useMemo(() => {
    const markLine = ({ state: { doc } }: EditorView) => {
      if (!line || !message) return []
      const { from, to } = doc.line(Math.min(line, doc.lines))
      return [{ from, to, message, severity: 'error' as const }]
    }
    const label = EditorView.contentAttributes.of({ 'aria-label': `The code of ${title}`, tabindex: '0' })
    return [cpp(), label, EditorView.lineWrapping, lintGutter(), linter(markLine, { delay: 0 })]
  }, [title, line, message])
  return (
    <CodeMirror
      value={code}
      onChange={onChange}
      extensions={extensions}
      basicSetup={SETUP}
      theme="dark"
      height="clamp(220px, 100vh - 400px, 640px)"
      indentWithTab={false}
    />
  )
}
