import { useQuery } from '../app/queries'
import { Dialog } from '../ui/Dialog'
import './help.css'

export function About() {
  const about = useQuery('app:about', null)
  return (
    <Dialog title="About Spellwarden" subtitle={about && `Version ${about.version}, on Electron ${about.electron}`}>
      <p>
        Spellwarden is free software under the MIT licence. It works offline, and sends nothing anywhere. The games that
        it runs belong to their authors, who have not endorsed it, and you need their books to play.
      </p>
      <h3>Credits and licences</h3>
      <pre className="notices-text" role="region" aria-label="Credits and licences" tabIndex={0}>
        {about?.notices}
      </pre>
    </Dialog>
  )
}
