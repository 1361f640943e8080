import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/text-decoder.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
})
