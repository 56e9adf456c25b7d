import { useEventListener, useMutationObserver } from '@vueuse/core'

/**
 * When the focused control goes away or is disabled, what held it takes the focus, so that Tab goes on from there.
 * Another control would not do: a second Enter would press it.
 */
export function useKeptFocus(): void {
  /** The control, and then all that holds it. */
  let path: HTMLElement[] = []
  useEventListener('focusin', (event) => (path = event.composedPath().filter((each) => each instanceof HTMLElement)))
  const canHoldFocus = (element: HTMLElement): boolean => element.checkVisibility() && !element.matches(':disabled')

  function keepFocus(): void {
    const [control, ...holders] = path
    const isDropped = document.activeElement === document.body || document.activeElement === control
    if (!control || !isDropped || canHoldFocus(control)) return
    // A closed dialog leaves nothing but the page itself.
    const holder = holders.find((each) => each.closest('.window, dialog') && canHoldFocus(each))
    const next = holder ?? document.querySelector<HTMLElement>('dialog[open]') ?? document.querySelector('main')
    if (!next) return
    if (!next.hasAttribute('tabindex')) next.tabIndex = -1
    next.focus({ preventScroll: true })
  }
  useMutationObserver(document.body, keepFocus, { childList: true, subtree: true, attributeFilter: ['disabled'] })
}
