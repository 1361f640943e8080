import { join } from 'node:path'
import react from '@vitejs/plugin-react'

const here = join(process.cwd(), 'test/bench/floor')
const output = { format: 'cjs', entryFileNames: '[name].cjs' }
const part = (name, input, options = {}) => ({
  outDir: join(process.env.FLOOR_FOLDER, name),
  externalizeDeps: false,
  minify: true,
  rolldownOptions: { input: join(here, input), ...options },
})

export default {
  main: { build: part('main', 'main.js', { output }) },
  preload: { build: part('preload', 'preload.js', { output }) },
  renderer: { root: here, plugins: [react()], build: part('renderer', 'index.html') },
}
