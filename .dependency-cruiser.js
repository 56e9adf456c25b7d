// A folder imports only from those before it. Types count too, and so do imports that load later.
const FLOORS = {
  shared: [
    ['base'],
    ['maze', 'image', 'figure'],
    ['solve', 'analyze', 'draw'],
    ['generate', 'reshape', 'repair', 'trace'],
    ['document', 'pages'],
    ['book', 'formats'],
    ['engine'],
  ],
  renderer: [['host', 'canvas'], ['stores'], ['tools', 'output'], ['commands'], ['composables'], ['components']],
  electron: [['files'], ['cli'], ['main']],
}

const floorRules = Object.entries(FLOORS).flatMap(([top, floors]) => {
  const folders = floors.flat()
  return folders.map((folder, index) => ({
    name: 'floors',
    from: { path: `^${top}/${folder}/` },
    to: { path: `^${top}/[^/]+/`, pathNot: `^${top}/(${folders.slice(0, index + 1).join('|')})/` },
  }))
})

export default {
  forbidden: [
    ...floorRules,
    { name: 'no-circles', from: {}, to: { circular: true } },
    { name: 'unresolved', from: {}, to: { couldNotResolve: true, path: '^(\\.|@shared)', pathNot: '\\?' } },
    {
      name: 'not-on-a-floor',
      from: {},
      to: { path: '^shared/', pathNot: `^shared/(${FLOORS.shared.flat().join('|')})/` },
    },
    {
      name: 'toward-shared',
      from: { path: '^(shared|electron|renderer)/' },
      to: { path: '^(electron|renderer)/', pathNot: '^$1/' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
}
