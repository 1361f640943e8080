import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { ROOT } from './project'
import { ROOT_FLAGS } from './system'

export interface Launch {
  /** Where the app keeps its preferences and backups. */
  folder: string
  campaign?: string
  /** A packaged app, in place of this checkout. */
  executable?: string
  /** Another app's folder, for the same Electron to run. */
  root?: string
  switches?: string[]
}

/** The real app in a real window, for tests, screenshots and the benchmark. */
export class Driver {
  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {}

  static async launch({ folder, campaign, executable, root = ROOT, switches = [] }: Launch): Promise<Driver> {
    const app = await _electron.launch({
      executablePath: executable ?? process.env.ELECTRON_EXEC_PATH,
      args: [
        ...(executable ? [] : [root]),
        ...ROOT_FLAGS,
        ...switches,
        `--user-data-dir=${join(folder, 'profile')}`,
        ...(campaign ? [campaign] : []),
      ],
    })
    return new Driver(app, await app.firstWindow())
  }

  get bar() {
    return this.page.getByRole('combobox', { name: 'Command', exact: true })
  }

  /** Types each line into the command bar, and waits until it has been carried out. */
  async type(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.bar.fill(line)
      await this.bar.press('Enter')
      await this.page.locator('#command[aria-busy="false"]').waitFor({ state: 'attached' })
    }
  }

  /** Answers the system's file dialogs, which no test can click, with these paths. */
  async pick(...paths: string[]): Promise<void> {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showSaveDialog = async () => ({ canceled: filePaths.length === 0, filePath: filePaths[0] ?? '' })
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
    }, paths)
  }

  async openPlayersScreen(): Promise<Page> {
    await this.type('players')
    const opening = this.app.waitForEvent('window')
    await this.page.getByRole('button', { name: 'Open the players’ screen' }).click()
    await this.page.keyboard.press('Escape')
    return opening
  }

  /** Gives the page exactly that size, whatever the screen's own size and scaling. */
  async resize(width: number, height: number, page = this.page): Promise<void> {
    await page.setViewportSize({ width, height })
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
  }
}
