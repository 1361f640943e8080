import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

export function Alert({ message, children }: { message: string | null | undefined; children?: ReactNode }) {
  if (!message) return null
  return (
    <div className="alert" role="alert">
      <TriangleAlert />
      <span className="grow">{message}</span>
      {children}
    </div>
  )
}
