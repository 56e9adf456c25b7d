/** Files that ship with the app. Only a host knows where they are. */
export type AssetName = 'regularFont' | 'boldFont' | 'emojiFont' | 'letteringFont' | 'resvgWasm' | 'jpegWasm'

/** Told the share of the work that is done, from 0 to 1. Cheap: the receiver thins the calls out. */
export type Progress = (done: number) => void

/** Runs a job once for each input, on all the cores. The outputs are in the inputs' order. */
export type Spread = <Output>(job: string, inputs: unknown[], progress: Progress) => Promise<Output[]>

/** What a host lends to a job. */
export interface JobContext {
  progress: Progress
  loadAsset(name: AssetName): Promise<Uint8Array>
  /** Left out where there is one core, and for a job that is itself a share of another. */
  spread?: Spread
}
