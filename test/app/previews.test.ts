import { expect, test } from 'vitest'
import { assist } from '../../electron/app/play/previews'
import { Console, entriesOf } from '../support/files'
import { MIRA, SELA, TOM } from '../support/scenario'

const assisted = ({ workspace, campaign }, line) => assist(workspace.current.setting, campaign, line)
const undated = (campaign) => entriesOf(campaign).map((entry) => ({ ...entry, date: '' }))

test('a line does the same whether or not it was previewed, and a preview alone changes nothing', async () => {
  const lines = [
    ...MIRA,
    ...TOM,
    ...SELA,
    'mira adhere 5 5',
    'y',
    '3',
    'tom web 3s',
    'tom web 3s',
    'sela veil 18 5',
    'reroll 2',
    '+1h',
    'undo',
  ]
  const [plain, previewed] = [await Console.playing(lines), await Console.playing()]
  for (const line of lines) {
    const { campaign } = previewed
    for (const typed of ['hurt Tom 1', line]) assisted(previewed, typed)
    expect(previewed.campaign).toBe(campaign)
    await previewed.type(line)
  }
  expect(undated(previewed.campaign)).toEqual(undated(plain.campaign))
})

test('a preview is not trusted once the campaign has changed', async () => {
  const gm = await Console.playing(TOM)
  assisted(gm, 'tom web 3s')
  await gm.type('set Tom willpower 2', 'tom web 3s')
  expect(gm.meter('Tom', 'Willpower')).toBe(1)
})

test('the preview of a cast gives its exact odds, and the console’s dice are not rolled for it', async () => {
  const gm = await Console.playing(TOM, 'dice auto')
  expect(assisted(gm, 'tom web').preview).toEqual({
    text: 'Tom casts Web',
    details: [
      '5d10 at difficulty 7 · Success 76% · Failure 16% · Botch 8%',
      'Difficulty 7 = 7 base + 2 level − 3 Arete + 1 armour',
    ],
  })
})
