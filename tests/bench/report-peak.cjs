// Preloaded into a measured process: writes its peak memory, in MB, to descriptor 3.
const fs = process.getBuiltinModule('node:fs')

// On Linux, maxRSS starts from the parent's peak.
const peakKb = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1])
    : process.resourceUsage().maxRSS

process.on('exit', () => fs.writeSync(3, String(peakKb() / 1024)))
