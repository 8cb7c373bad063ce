import { createRoot } from 'react-dom/client'
import { App } from './App.tsx'
import { starterScene } from './start/starter.ts'
import { openScene } from './store/document.ts'

openScene(starterScene())
createRoot(document.getElementById('root')!).render(<App />)
