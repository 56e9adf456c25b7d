import { useEventListener } from '@vueuse/core'
import { copy, cut, paste } from '../commands/clipboard'
import { reportingFailure } from '../commands/command'
import { isTextField } from '../commands/shortcuts'
import { onHostEvent } from '../host/host'
import { useDialogs } from '../stores/dialogs'
import { useFile } from '../stores/file'

/** What comes into the window and leaves it from outside the commands: drops, the clipboard, and files from the host. */
export function useTransfers(): void {
  const file = useFile()
  const dialogs = useDialogs()

  function onClipboard(type: 'copy' | 'cut' | 'paste', action: (data: DataTransfer) => Promise<unknown>): void {
    useEventListener(document, type, (event) => {
      const data = event.clipboardData
      const isAboutText = isTextField(document.activeElement) || getSelection()?.type === 'Range'
      if (!data || dialogs.current || isAboutText) return
      event.preventDefault()
      void reportingFailure(() => action(data))
    })
  }
  onClipboard('copy', copy)
  onClipboard('cut', cut)
  onClipboard('paste', (data) => {
    // A spreadsheet adds a picture to its rows of text, and a file manager adds a name to its file.
    const text = data.getData('text/plain')
    return paste(text.includes('\n') ? text : (data.files[0] ?? text))
  })

  useEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
  useEventListener('drop', (event) => {
    const dropped = event.dataTransfer?.files[0]
    if (!dropped || event.defaultPrevented) return
    event.preventDefault()
    if (!dialogs.current) void reportingFailure(() => file.drop(dropped))
  })

  onHostEvent('open', (event) => {
    dialogs.current?.close()
    void reportingFailure(() => file.open(event.file))
  })
  onHostEvent('saveAndClose', () => {
    dialogs.current?.close()
    void reportingFailure(file.saveAndClose)
  })
}
