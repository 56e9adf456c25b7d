import { app } from 'electron'
import { fileArguments } from './arguments'
import { registerScheme } from './protocol'
import { closeTheShell } from './security'
import { startApp } from './start'

const files = fileArguments(process.argv, Boolean(process.defaultApp))

if (app.requestSingleInstanceLock({ files })) {
  registerScheme()
  closeTheShell()
  startApp(files)
} else {
  app.quit()
}
