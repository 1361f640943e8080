import { join } from 'node:path'
import { OpenCampaign } from '../../electron/app/open-campaign'
import { rules } from '../../electron/rules'
import { CampaignFile } from '../../electron/store/campaign-file'

// Tries one long note, in a process whose limits the test has set. Root may write anywhere, so it can step down.
const [path, user] = process.argv.slice(2)
const current = new OpenCampaign(rules, (await CampaignFile.open(path, rules, join(path, '..', '..', 'backups'))).value)
if (user && process.getuid() === 0) process.seteuid(user)
const reply = await current.sendLine(`note ${'word '.repeat(700)}`, null)
console.log(JSON.stringify({ ...reply, trouble: current.trouble, entries: current.campaign.log.length }))
