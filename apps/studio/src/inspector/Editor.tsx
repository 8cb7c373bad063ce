// The rows for one value, whatever it is. A motion's own fields, and a list's items, are values in their turn.
import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { declarations, fieldParameter, innerSlot, isMotion, type Parameter } from 'raymarch-kit/scene'
import type { Holder } from '../editing/address.ts'
import { FILE_KINDS } from '../editing/files.ts'
import { fieldLabel, MOTION_LABELS, plainName } from '../editing/labels.ts'
import { stillValue } from '../editing/motions.ts'
import { joinThemes, splitThemes } from '../editing/themed.ts'
import { moves } from '../editing/values.ts'
import { shownFrame } from '../store/playback.ts'
import { Button } from '../ui/Button.tsx'
import { Control } from './Control.tsx'
import { type EditorProps, FieldRow, withField } from './FieldRow.tsx'
import { asControllable } from './other-fields.ts'

type Key = [at: number, value: unknown, ease?: string]

const EASINGS = ['linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out', 'step-end']
/** Rows for more would be of no use, and slow. */
const MOST_ITEMS = 48

/** A heading, and under it the rows for the value's parts. */
function Parts({ note, children, ...props }: EditorProps & { note?: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={props.name}>
      <FieldRow {...props}>
        <p className="heading">
          {props.label}
          <span>{note}</span>
        </p>
      </FieldRow>
      <div className="parts">{children}</div>
    </div>
  )
}

function AddButton({ onPress, children }: { onPress: () => void; children: string }): ReactNode {
  return (
    <Button variant="quiet" icon={Plus} onPress={onPress}>
      {children}
    </Button>
  )
}

function Items({ name, parameter, value, onChange, labels }: EditorProps & { labels?: string }): ReactNode {
  const items = value as unknown[]
  const canRemove = !labels && items.length > (parameter.minItems ?? 1)
  return (
    <>
      {items.slice(0, MOST_ITEMS).map((item, index) => (
        <Editor
          key={index}
          name={`${name} ${labels?.[index] ?? index + 1}`}
          label={labels?.[index] ?? `${index + 1}`}
          parameter={parameter.item!}
          value={item}
          isRequired
          onChange={(next) => onChange(items.with(index, next))}
          actions={canRemove ? [{ label: 'Remove', icon: Trash2, run: () => onChange(items.toSpliced(index, 1)) }] : []}
        />
      ))}
      {items.length > MOST_ITEMS && <p className="muted">and {items.length - MOST_ITEMS} more</p>}
      {!labels && items.length < MOST_ITEMS && (
        <AddButton onPress={() => onChange([...items, items.at(-1)])}>Add another</AddButton>
      )}
    </>
  )
}

function Keys({ name, parameter, value, onChange }: EditorProps): ReactNode {
  const motion = value as Holder & { keys: Key[] }
  const { keys, over = 'time' } = motion
  const setKeys = (next: unknown[]): void => onChange({ ...motion, keys: next })
  const addKey = (): void => {
    const { time, scroll } = shownFrame()
    const now = Number((over === 'time' ? time : String(over as string).startsWith('pointer') ? 0 : scroll).toFixed(2))
    const at = keys.some(([other]) => other === now) ? keys.at(-1)![0] + (over === 'time' ? 1 : 0.1) : now
    const key: Key = [at, stillValue(parameter, motion), 'ease-in-out']
    setKeys([...keys, key].toSorted(([first], [second]) => first - second))
  }
  return (
    <>
      {keys.slice(0, MOST_ITEMS).map(([at, keyValue, ease = 'linear'], index) => {
        const part = (
          label: string,
          place: number,
        ): Pick<EditorProps, 'name' | 'label' | 'isRequired' | 'onChange'> => ({
          name: `${name} key ${index + 1} ${label}`,
          label,
          isRequired: true,
          onChange: (next) => setKeys(keys.with(index, Object.assign([...keys[index]], { [place]: next }) as Key)),
        })
        const limits = { min: keys[index - 1]?.[0], max: keys[index + 1]?.[0], isFixed: true }
        const remove = { label: 'Remove this key', icon: Trash2, run: () => setKeys(keys.toSpliced(index, 1)) }
        return (
          <div key={index} className="key">
            <Editor
              {...part('At', 0)}
              value={at}
              parameter={{ kind: 'number', default: 0, description: 'When it has this value.', ...limits }}
              actions={keys.length > 1 ? [remove] : []}
            />
            <Editor {...part('Value', 1)} value={keyValue} parameter={innerSlot(parameter, 'keys')} />
            {index < keys.length - 1 && (
              <Editor
                {...part('Easing', 2)}
                value={ease}
                parameter={{
                  kind: 'choice',
                  default: ease,
                  description: 'How it goes on to the next key.',
                  words: [...new Set([...EASINGS, ease])],
                }}
              />
            )}
          </div>
        )
      })}
      <AddButton onPress={addKey}>Add a key here</AddButton>
    </>
  )
}

function MotionFields(props: EditorProps): ReactNode {
  const { name, parameter, value, onChange } = props
  const motion = value as Holder & { motion: string }
  const zero = parameter.kind === 'number' ? 0 : [0, 0, 0]
  return Object.entries(declarations.motions[motion.motion].parameters).map(([field, declared]) => {
    const { takes, isRequired } = declared
    const label = fieldLabel(motion.motion, field)
    const own = {
      name: `${name} ${label}`,
      label,
      value: motion[field],
      isRequired,
      onChange: (next: unknown) => onChange(withField(motion, field, next)),
    }
    const unbounded = (slot: Parameter): Parameter => ({ ...slot, slider: undefined, default: zero })
    if (takes === 'keys') return <Keys key={field} {...props} />
    if (takes === 'amounts')
      return <Items key={field} {...own} parameter={{ ...declared, item: unbounded(innerSlot(parameter, takes)) }} />
    const inner = fieldParameter(declared, parameter)
    return (
      <Editor
        key={field}
        {...own}
        parameter={takes === 'amount' ? { ...unbounded(inner), optional: !isRequired && field !== 'from' } : inner}
      />
    )
  })
}

/** An object of named values, such as a backdrop or a GLSL shape's uniforms. */
function Properties({ name, parameter, value = {}, onChange }: EditorProps): ReactNode {
  const given = value as Holder
  const { properties = given } = (parameter.schema ?? {}) as { properties?: Holder }
  return Object.entries(properties).map(([field, declared]) => (
    <Editor
      key={field}
      name={`${name} ${field}`}
      label={parameter.isRecord ? field : fieldLabel(name.toLowerCase(), field)}
      file={field === 'image' ? FILE_KINDS.image : undefined}
      parameter={{
        kind: 'other',
        default: undefined,
        description: parameter.description,
        schema: parameter.isRecord ? {} : (declared as object),
      }}
      value={given[field]}
      isRequired={parameter.isRecord}
      onChange={(next) => {
        const fields = withField(given, field, next)
        onChange(Object.keys(fields).length > 0 ? fields : undefined)
      }}
    />
  ))
}

export function Editor(given: EditorProps): ReactNode {
  const props = { ...given, parameter: asControllable(given) }
  const { name, parameter, value, inherited, onChange } = props
  const shown = value ?? inherited ?? parameter.default
  const parts = { ...props, value: shown }

  if (isMotion(shown)) {
    return (
      <Parts {...props} note={MOTION_LABELS[shown.motion] ?? plainName(shown.motion)}>
        <MotionFields {...parts} />
      </Parts>
    )
  }
  if (Array.isArray(shown) && (parameter.kind === 'list' || moves(shown))) {
    const labels = parameter.kind === 'list' ? undefined : parameter.kind === 'color' ? 'RGB' : 'XYZ'
    const item = labels ? { ...parameter, kind: 'number' as const, words: undefined, spreads: false } : parameter.item
    return (
      <Parts {...props}>
        <Items {...parts} parameter={{ ...parameter, item }} labels={labels} />
      </Parts>
    )
  }
  const themes = parameter.kind === 'color' ? splitThemes(shown) : undefined
  if (themes) {
    return (
      <Parts {...props}>
        {['Light page', 'Dark page'].map((theme, index) => (
          <Editor
            key={theme}
            name={`${name} ${theme}`}
            label={theme}
            parameter={{ ...parameter, isFixed: true, spreads: false }}
            value={themes[index]}
            isRequired
            onChange={(next) => onChange(joinThemes(...(themes.with(index, next as string) as typeof themes)))}
          />
        ))}
      </Parts>
    )
  }
  if (parameter.isRecord || (parameter.kind === 'other' && 'properties' in (parameter.schema ?? {}))) {
    return (
      <Parts {...props}>
        <Properties {...props} />
      </Parts>
    )
  }
  return (
    <FieldRow {...props}>
      <Control {...props} />
    </FieldRow>
  )
}
