/** Chromium's switches, for the app and the benchmark's floor. An app that is never online needs no network process. */
export const SWITCHES = { 'enable-features': 'NetworkServiceInProcess2' }
