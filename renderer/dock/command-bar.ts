import { createRef } from 'react'
import { signal } from '../app/signal'

export const commandBox = createRef<HTMLInputElement>()
export const line = signal('')

export const focusCommandBar = (): void => commandBox.current?.focus()
