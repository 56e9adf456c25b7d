import { InputError } from '../base/input-error'
import type { Progress } from '../base/job-context'
import type { JobName } from './jobs'
import type { EngineReply, JobRequest } from './messages'

export interface EngineProcess {
  send(request: JobRequest): void
  kill(): void
}

export type LaneName = 'quick' | 'slow'
export type SpawnEngine = (lane: LaneName, onReply: (reply: EngineReply) => void, onExit: () => void) => EngineProcess

/** These follow every edit, so they get a process of their own and never wait for a book. */
const QUICK_JOBS: readonly JobName[] = ['analyze', 'solve', 'highlight']

interface Task {
  request: JobRequest
  onProgress: Progress
  resolve(output: unknown): void
  reject(error: Error): void
  hasCrashed: boolean
}

/** One process, and the jobs that wait for it. The first task is the one running. */
export class Lane {
  private process: EngineProcess | null = null
  private readonly tasks: Task[] = []

  constructor(
    private readonly name: LaneName,
    private readonly spawn: SpawnEngine,
  ) {}

  start(): EngineProcess {
    if (this.process) return this.process
    const process: EngineProcess = this.spawn(
      this.name,
      (reply) => this.process === process && this.receive(reply),
      () => this.process === process && this.recover(),
    )
    return (this.process = process)
  }

  run(request: JobRequest, onProgress: Progress): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.tasks.push({ request, onProgress, resolve, reject, hasCrashed: false }) === 1) this.runFirst()
    })
  }

  /** A busy process hears no message, so cancelling its job means replacing it. */
  cancel(id: number): void {
    const at = this.tasks.findIndex((task) => task.request.id === id)
    if (at < 0) return
    this.tasks.splice(at, 1)[0].reject(new InputError('Cancelled.'))
    if (at > 0) return
    this.kill()
    this.start()
    this.runFirst()
  }

  stop(): void {
    this.kill()
    for (const task of this.tasks.splice(0)) task.reject(new InputError('Cancelled.'))
  }

  private kill(): void {
    const { process } = this
    this.process = null
    process?.kill()
  }

  private runFirst(): void {
    if (this.tasks.length > 0) this.start().send(this.tasks[0].request)
  }

  private receive(reply: EngineReply): void {
    if ('progress' in reply) return this.tasks[0]?.onProgress(reply.progress)
    const task = this.tasks.shift()
    if (reply.result.ok) task?.resolve(reply.result.value)
    else task?.reject(new InputError(reply.result.message))
    this.runFirst()
  }

  /** Jobs are pure, so one that lost its process simply runs again. Twice, and the job itself is to blame. */
  private recover(): void {
    this.process = null
    if (this.tasks[0]?.hasCrashed) {
      this.tasks
        .shift()
        ?.reject(new InputError('The work stopped unexpectedly. There may be too little free memory for it.'))
    } else if (this.tasks[0]) {
      this.tasks[0].hasCrashed = true
    }
    this.runFirst()
  }
}

/** The host's side: hands jobs to two engine processes, and outlives them. */
export class Engines {
  private readonly lanes: Record<LaneName, Lane>

  constructor(spawn: SpawnEngine) {
    this.lanes = { quick: new Lane('quick', spawn), slow: new Lane('slow', spawn) }
  }

  /** Starts the processes ahead of their first jobs. */
  start(): void {
    for (const lane of Object.values(this.lanes)) lane.start()
  }

  run(request: JobRequest, onProgress: Progress): Promise<unknown> {
    return this.lanes[QUICK_JOBS.includes(request.name) ? 'quick' : 'slow'].run(request, onProgress)
  }

  cancel(id: number): void {
    for (const lane of Object.values(this.lanes)) lane.cancel(id)
  }

  stop(): void {
    for (const lane of Object.values(this.lanes)) lane.stop()
  }
}
