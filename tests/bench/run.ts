// `npm run bench -- peers window` runs those suites, and plain `npm run bench` all of them.
import { cpus } from 'node:os'

const SUITES = {
  peers: async () => (await import('./peers')).benchPeers(),
  command: async () => (await import('./command')).benchCommand(),
  window: async () => (await import('./window')).benchWindow(),
  limit: async () => (await import('./limit')).benchLimit(),
  wide: async () => (await import('./wide')).benchWide(),
  difficulty: async () => (await import('./difficulty')).benchDifficulty(),
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)
const unknown = names.find((name) => !(name in SUITES))
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`)

console.log(`${process.platform} ${process.arch}, ${cpus().length} cores, Node ${process.version}`)
for (const name of names) await SUITES[name]()
