import { Swords } from 'lucide-react'

export const TurnMark = () => <Swords className="turn-mark" role="img" aria-label="their turn" />
