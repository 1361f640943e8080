import { join } from 'node:path'
import { app, BrowserWindow, ipcMain, Menu } from 'electron'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'
import { SWITCHES } from '../../../electron/app/windows/switches'

for (const [name, value] of Object.entries(SWITCHES)) app.commandLine.appendSwitch(name, value)
Menu.setApplicationMenu(null)
void app.whenReady().then(() => {
  const db = new Low(new JSONFile(join(app.getPath('userData'), 'floor.json')), { count: 0 })
  ipcMain.handle('save', async () => {
    await db.update((data) => data.count++)
    return db.data.count
  })
  const webPreferences = { sandbox: true, spellcheck: false, preload: join(__dirname, '../preload/preload.cjs') }
  void new BrowserWindow({ width: 1366, height: 768, webPreferences }).loadFile(
    join(__dirname, '../renderer/index.html'),
  )
})
