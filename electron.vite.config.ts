import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { notices } from './scripts/notices'

/** CommonJS starts sooner, and is all that a sandboxed preload may be. */
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

const licences = notices()

// Every library is bundled, so a package holds `out` and nothing else.
export default defineConfig({
  main: {
    plugins: [licences],
    build: {
      externalizeDeps: false,
      minify: true,
      rolldownOptions: { input: { main: 'electron/main.ts', cli: 'scripts/cli.ts' }, output },
    },
  },
  preload: {
    plugins: [licences],
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: 'electron/preload.ts', 'players-preload': 'electron/players-preload.ts' },
        output,
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), licences],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: { index: 'renderer/index.html', players: 'renderer/players.html' },
        // Each request costs the launch a round trip, so what the board needs is one script and one stylesheet.
        output: {
          codeSplitting: {
            groups: [
              {
                name: 'board',
                tags: ['$initial'],
                test: (id) => !/renderer[\\/](players|main\.tsx|index\.html)/.test(id),
              },
            ],
          },
        },
      },
    },
  },
})
