export { planImport } from './plan'
export { readSources, type Reading, type Source } from './read'

export const IMPORT_EXTENSIONS: string[] = ['csv', 'tsv', 'xlsx', 'md', 'markdown', 'txt', 'json', 'yml', 'yaml']
