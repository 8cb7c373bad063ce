import { createRoot } from 'react-dom/client'
import { LitHeadline } from '../../../packages/react/src/headline/index.ts'

const errors: string[] = []
Object.assign(window, { errors })
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <LitHeadline onError={({ message }) => errors.push(message)}>Still here</LitHeadline>,
)
