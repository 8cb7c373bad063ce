import { createRoot } from 'react-dom/client'
import { App } from './App.tsx'
import { startLibrary } from './library/incoming.ts'

void startLibrary().then(() => createRoot(document.getElementById('root')!).render(<App />))
