import { BrowserWindow } from 'electron'
import type { Paper } from '../../../shared/ipc/exports'
import { SEALED } from './lockdown'
import { serveDocument } from './pages'

const SHRINKING = [1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.2]

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length ?? 1

let printing: Promise<unknown> = Promise.resolve()

async function print(html: string, pageSize: Paper, onePage: boolean): Promise<Buffer> {
  const window = new BrowserWindow({ show: false, webPreferences: { ...SEALED, javascript: false } })
  try {
    await window.loadURL(serveDocument('print', html))
    let pdf: Buffer = Buffer.alloc(0)
    for (const scale of SHRINKING) {
      pdf = await window.webContents.printToPDF({ pageSize, printBackground: true, scale })
      if (!onePage || pagesIn(pdf) === 1) break
    }
    return pdf
  } finally {
    serveDocument('print', '')
    window.destroy()
  }
}

/** Prints in a hidden window, one document at a time. `onePage` shrinks it until it fits. */
export function printToPdf(html: string, paper: Paper, onePage = false): Promise<Buffer> {
  const pdf = printing.then(() => print(html, paper, onePage))
  printing = pdf.catch(() => {})
  return pdf
}
