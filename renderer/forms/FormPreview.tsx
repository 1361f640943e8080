import type { Preview } from '../../shared/commands'

/** What the form's button would do, or why it could not. */
export const FormPreview = ({ preview }: { preview: Preview | null }) =>
  preview && (
    <div className={`form-preview ${preview.refused ? 'refused' : ''}`} role="status" aria-label="What will happen">
      {[preview.text, ...preview.details].map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  )
