import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { commandWords, fileArguments, ownArguments } from '../../../electron/main/arguments'

it.each([
  ['mazewright generate --seed 1', 'generate --seed 1'],
  ['mazewright --no-sandbox solve -', 'solve -'],
  ['Mazewright.exe -- --help', '--help'],
  ['mazewright slove a.txt', 'slove a.txt'],
  ['electron --inspect=0 . help solve', 'help solve'],
  ['electron app', undefined],
  ['mazewright --user-data-dir=here', undefined],
  ['mazewright /gone/generate', undefined],
  ['mazewright book.maze', undefined],
  ['mazewright file:///book', undefined],
])('“%s” gives the command %s', (line, command) => {
  expect(commandWords(ownArguments(line.split(' '), line.startsWith('electron')))?.join(' ')).toBe(command)
})

it('finds the files among the arguments, URLs included', () => {
  const path = resolve('a é.maze')
  expect(fileArguments(['a é.maze', '--no-sandbox', pathToFileURL(path).href])).toEqual([path, path])
})
