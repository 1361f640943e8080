const CAUSES: [sign: RegExp, remedy: string][] = [
  [
    /Application Control|Device Guard/i,
    'Windows’ Smart App Control has blocked the program that unpacks it. Use a package of Spellwarden, or unzip Electron yourself.',
  ],
  [
    /ERR_DLOPEN_FAILED|native binding/i,
    'The program that unpacks it would not load. On Windows, install Microsoft’s Visual C++ Redistributable and try again. If that is there, Smart App Control is blocking it.',
  ],
  [/ENOSPC/, 'The disk is full. Make room, and try again.'],
  [/EACCES|EPERM|EROFS/, 'Its folder cannot be written. Install Spellwarden in a folder of your own.'],
  [
    /certificate|CERT_/i,
    'Something on this network intercepts secure connections. Name its certificate in NODE_EXTRA_CA_CERTS.',
  ],
  [/checksum/i, 'The download arrived damaged. Try again.'],
  [
    /fetch failed|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONN|Response code/i,
    'Its download is out of reach. Go online, and try again.',
  ],
]

/** What Electron's installer printed, without its stack, and what to do about it. */
export function wordFailedInstall(printed: string): string {
  const said = printed.split(/\r?\n/).filter((line) => line.trim() && !/^\s+at /.test(line))
  return [
    'Electron could not be installed. Its installer said:',
    ...said.slice(0, 12).map((line) => `  ${line}`),
    ...(CAUSES.find(([sign]) => sign.test(printed))?.slice(1) ?? []),
    'If you have a copy of Electron, point ELECTRON_OVERRIDE_DIST_PATH at its folder.',
  ].join('\n')
}

/** The remedy, if what Electron printed as it died says that it has no sandbox. */
export function wordMissingSandbox(printed: string, helper: string): string | undefined {
  if (!/SUID sandbox helper|No usable sandbox/.test(printed)) return undefined
  return [
    'Electron cannot start, because this system denies it the user namespaces that its sandbox needs, as Ubuntu 24.04 does.',
    'Let its own helper make the sandbox, and then try again:',
    `  sudo chown root "${helper}"`,
    `  sudo chmod 4755 "${helper}"`,
  ].join('\n')
}
