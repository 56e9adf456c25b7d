import { expect, it, vi } from 'vitest'
import { blocksFrom } from '../../support/mazes'
import { holdJobs, host, openWindow } from '../editor/window'

const bytesOf = (text) => new TextEncoder().encode(text)
const TICKET = { id: 0, name: 'a.maze' }

it.each([
  ['an open', (file) => file.open({ id: 1, name: 'other.txt' })],
  ['a paste', (file) => file.paste('2 0 0 3')],
])('saves while every job is held up, and %s waits for one', async (_, begin) => {
  const { doc, file } = await openWindow(blocksFrom('203'))
  Object.assign(host.answers, { readFile: () => bytesOf('2 0 0 3'), saveDocument: () => TICKET })
  doc.setTitle('Mine')
  const release = holdJobs()
  const waiting = begin(file)
  await vi.waitUntil(() => host.jobs.includes('read'), 60_000)
  void file.save()
  await vi.waitUntil(() => !doc.isModified, 10_000)
  release()
  await waiting
  expect(doc.maze.cols).toBe(4)
})

it('opens what a save has just put in the file, not what was read before it', async () => {
  const { doc, file } = await openWindow(blocksFrom('203'))
  let onDisk = '2 3'
  host.answers.readFile = () => bytesOf(onDisk)
  host.answers.saveDocument = () => {
    onDisk = '2 0 0 0 3'
    return TICKET
  }
  const release = holdJobs()
  const opening = file.open(TICKET)
  await vi.waitUntil(() => host.jobs.includes('read'), 60_000)
  const saving = file.save()
  release()
  await Promise.all([opening, saving])
  expect(doc.maze.cols).toBe(5)
})
