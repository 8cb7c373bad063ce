import type { ReactNode } from 'react'
import styles from './Choices.module.css'

interface ChoicesProps {
  label: string
  options: string[]
  value: string
  onChange: (option: string) => void
  /** Colours to show before an option's name. */
  swatches?: Record<string, string[]>
}

/** Radio buttons that look like pills. */
export function Choices({ label, options, value, onChange, swatches }: ChoicesProps): ReactNode {
  return (
    <div role="radiogroup" aria-label={label} className={styles.choices}>
      {options.map((option) => (
        <label key={option}>
          {/* Otherwise the browser checks a button again after Back, and tells React nothing. */}
          <input
            autoComplete="off"
            type="radio"
            name={label}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {swatches?.[option].map((color) => (
            <span key={color} style={{ background: color }} />
          ))}
          {option}
        </label>
      ))}
    </div>
  )
}
