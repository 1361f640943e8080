import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './console'

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

test('the About box gives the version, and the licences of the libraries and fonts that ship', async ({ gm }) => {
  await gm.play('about')
  await expect(gm.dialog).toContainText(`Version ${version}`)
  const notices = await gm.dialog.getByRole('region', { name: 'Credits and licences' }).innerText()
  const names = Array.from(notices.matchAll(/^-{40}\n\n(\S+)/gm), ([, name]) => name)
  const fonts = ['@fontsource-variable/atkinson-hyperlegible-next', '@fontsource-variable/fraunces']
  expect(names).toEqual(
    expect.arrayContaining([...fonts, 'immer', 'lowdb', 'lucide-react', 'react', 'scheduler', 'zod']),
  )
  expect(names).not.toContain('vitest')
  expect(notices).toContain('Tales of Argosa')
  expect((await new AxeBuilder({ page: gm.page }).setLegacyMode().analyze()).violations).toEqual([])
})
