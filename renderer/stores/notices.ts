import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { InputError } from '@shared/base/input-error'
import { messageOf } from '@shared/base/result'

export interface Notice {
  /** An error is about something that the user just did, and a warning is not. */
  kind: 'news' | 'error' | 'warning'
  text: string
}

const NEWS_MS_PER_LETTER = 60
const LEAST_NEWS_MS = 3500

/** The one message on screen. News goes by itself, an error when the user moves on, and a warning when it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const notice = shallowRef<Notice | null>(null)

  function tell(text: string): void {
    const news: Notice = { kind: 'news', text }
    notice.value = news
    setTimeout(() => notice.value === news && dismiss(), Math.max(LEAST_NEWS_MS, text.length * NEWS_MS_PER_LETTER))
  }

  function fail(error: unknown): void {
    if (!(error instanceof InputError)) console.error(error)
    notice.value = { kind: 'error', text: messageOf(error) }
  }

  function dismiss(): void {
    notice.value = null
  }

  function makeWay(): void {
    if (notice.value?.kind === 'error') dismiss()
  }

  const warn = (text: string): void => void (notice.value = { kind: 'warning', text })
  return { notice, tell, fail, warn, dismiss, makeWay }
})
