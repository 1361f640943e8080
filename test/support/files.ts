import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { openOrCreate } from '../../electron/app/campaigns'
import { questionId } from '../../electron/rules/engine/conversation'
import { Preferences } from '../../electron/app/preferences'
import { Workspace } from '../../electron/app/workspace'
import { rules } from '../../electron/rules'

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'spellwarden-test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The whole main process but its windows, on real files. */
export class Console {
  constructor(folder = scratchFolder(), profile = 'profile') {
    this.folder = folder
    this.path = join(folder, 'table', 'Ashfall.spellwarden')
    this.workspace = new Workspace(
      rules,
      join(folder, profile),
      new Preferences(join(folder, profile, 'preferences.json')),
    )
    onTestFinished(() => this.close())
  }

  static async playing(...lines) {
    const gm = new Console()
    expect(await gm.open()).toMatchObject({ ok: true })
    await gm.type(...lines)
    return gm
  }

  get campaign() {
    return this.workspace.current.campaign
  }

  get board() {
    return this.workspace.view().board
  }

  open() {
    return this.workspace.change(() => openOrCreate(this.workspace, this.path))
  }

  async close() {
    await this.workspace.settled()
    await this.workspace.close()
  }

  async reopen() {
    await this.close()
    expect(await this.open()).toMatchObject({ ok: true })
  }

  try(line) {
    const { current } = this.workspace
    return this.workspace.change(() => current.sendLine(line, questionId(current.campaign.conversation)))
  }

  async type(...lines) {
    for (const line of lines.flat()) expect(await this.try(line), line).toMatchObject({ ok: true })
  }

  async backups() {
    await this.workspace.settled()
    return this.workspace.current.file.backups.list()
  }

  async occasions() {
    return (await this.backups()).map(({ occasion }) => occasion)
  }

  meter(name, label) {
    return this.board.cards.find((card) => card.name === name).meters.find((meter) => meter.label === label).value
  }
}

export const noteEntry = (n, title = `entry ${n}`) => ({
  n,
  session: 1 + (n % 7),
  at: n,
  date: '',
  kind: 'note',
  title,
  events: [],
})

export const entriesOf = ({ log }) => [...log.newestFirst()].toReversed()
