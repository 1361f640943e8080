import { useState } from 'react'
import { createRoot } from 'react-dom/client'

function Floor() {
  const [count, setCount] = useState(0)
  return (
    <button autoFocus onClick={() => window.save().then(setCount)}>
      Saved {count}
    </button>
  )
}

createRoot(document.getElementById('root')).render(<Floor />)
