/** Chromium's switches, for the app and the benchmark's floor. */
export const SWITCHES = {
  // An app that is never online needs no network process.
  'enable-features': 'NetworkServiceInProcess2',
  // Where proxies are detected automatically, as on Windows, Chromium would ask the network for one.
  'no-proxy-server': '',
}
