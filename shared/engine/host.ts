import type { Result } from '../base/result'
import type { MazeDocument } from '../document/document'
import type { JobRequest } from './messages'
import type { RecoveryUpdate } from './recovery-copy'

/** A file that the user chose. The window never sees a path, and can reach no file but by such a ticket. */
export interface FileTicket {
  id: number
  name: string
}

export interface NamedBytes {
  name: string
  bytes: Uint8Array
  /** It goes beside the other file, which refers to it by this name. */
  isCompanion?: boolean
}

export interface FileType {
  name: string
  extensions: string[]
}

export interface DocumentState {
  name: string
  /** The file that it was opened from or saved to. */
  file: FileTicket | null
  /** Its file is in another format, and is never written to. */
  isImported: boolean
  isModified: boolean
}

export interface StartUp {
  /** Unsaved work from a run that did not end well. Answer it with `finishRecovery`. */
  recovered: { state: DocumentState; bytes: Uint8Array } | null
  /** Something that the user should know about earlier work. */
  warning: string | null
  /** The file that the app was started with. */
  file: FileTicket | null
  /** The file that was open last time, if it is still there. */
  lastFile: FileTicket | null
}

export type MenuEntry =
  | { id: string; label: string; shortcut?: string; enabled: boolean; checked?: boolean }
  | { slot: 'separator' | 'recent' | 'cut' | 'copy' | 'paste' | 'quit' | 'fullScreen' }

export interface Menu {
  label: string
  entries: MenuEntry[]
}

/** All that the window may ask of its host. Null means that the user cancelled. */
export interface HostRequests {
  startUp(): StartUp
  runJob(request: JobRequest): unknown
  cancelJob(id: number): void
  chooseFile(types: FileType[]): FileTicket | null
  readFile(id: number): Uint8Array
  /**
   * Writes to the document's own file, or asks for a name where it has none or `askForName` is set.
   * The host makes the bytes itself, so that no job can hold a save up.
   */
  saveDocument(request: { state: DocumentState; document: MazeDocument; askForName: boolean }): FileTicket | null
  /** Asks for a name for one file, or for a folder for several. Returns the name of what was chosen. */
  exportFiles(files: NamedBytes[]): string | null
  /** Sends the page's print styles to the system's print dialog, at true size. False if the user cancelled. */
  print(paper: { widthPt: number; heightPt: number }): boolean
  copyText(text: string): void
  copyPicture(png: Uint8Array): void
  askToSave(name: string): 'save' | 'discard' | 'cancel'
  showDocument(state: DocumentState): void
  /** Null drops the copy. */
  keepRecovery(update: (RecoveryUpdate & { state: DocumentState }) | null): void
  /** Returns a warning that says where a copy that did not open has been kept. */
  finishRecovery(opened: boolean): string | null
  setMenus(menus: Menu[]): void
  close(): void
}

export type HostEvent =
  | { type: 'command'; id: string }
  | { type: 'open'; file: FileTicket }
  | { type: 'saveAndClose' }
  | { type: 'progress'; id: number; done: number }

export type RequestName = keyof HostRequests
export type Argument<Name extends RequestName> = Parameters<HostRequests[Name]>[0]
export type Answer<Name extends RequestName> = ReturnType<HostRequests[Name]>

/** What a host implements. A thrown `InputError` reaches the user. */
export type HostHandlers = { [Name in RequestName]: (argument: Argument<Name>) => Answer<Name> | Promise<Answer<Name>> }

/** What the window is given. `DroppedFile` is the DOM's `File`. */
export interface HostBridge<DroppedFile> {
  request<Name extends RequestName>(name: Name, argument: Argument<Name>): Promise<Result<Answer<Name>>>
  /** Null for a file that is not on disk. */
  ticketFor(file: DroppedFile): Promise<Result<FileTicket | null>>
  onEvent(listener: (event: HostEvent) => void): void
}
