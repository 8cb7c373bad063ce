'use client'

export { colorInput, type ColorInputOptions } from './ColorField.tsx'
export { ControlPanel, type ControlPanelProps } from './ControlPanel.tsx'
export { type MaterialControlsOptions, useMaterialControls } from './useMaterialControls.ts'
export { type SceneControlsOptions, useSceneControls, useScenePanel } from './useSceneControls.ts'
export { ValueControl, type ValueControlProps } from './ValueControl.tsx'
