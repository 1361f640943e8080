// Node 20 has a short cut that reads Windows-1252 as Latin-1, and so loses curly quotes and dashes. Electron has not.
// Decoding as a stream goes round it, to the platform's own decoder. Every other encoding is left alone.
globalThis.TextDecoder = class extends TextDecoder {
  decode(bytes, options) {
    return super.decode(bytes, this.encoding === 'windows-1252' ? { stream: true } : options)
  }
}
