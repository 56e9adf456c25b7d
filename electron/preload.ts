import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { HostBridge } from '@shared/engine/host'
import { CHANNELS } from './channels'

const bridge: HostBridge<File> = {
  request: (name, argument) => ipcRenderer.invoke(CHANNELS.request, name, argument),
  // Only a File that the user dropped or pasted has a path, so the page cannot name a file of its own choosing.
  ticketFor: (file) => ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file)),
  onEvent: (listener) => void ipcRenderer.on(CHANNELS.event, (_event, message) => listener(message)),
}

contextBridge.exposeInMainWorld('mazewrightHost', bridge)
