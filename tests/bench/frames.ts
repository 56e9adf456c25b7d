/** Runs in the page. Counts the time in frame callbacks, and notes every long task. */
export function installMeters() {
  const request = window.requestAnimationFrame
  const meters = (window.meters = { workMs: 0, longestTaskMs: 0, lastPaintAt: 0 })
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const startedAt = performance.now()
      callback(time)
      meters.workMs += performance.now() - startedAt
    })
  const { clip } = CanvasRenderingContext2D.prototype
  CanvasRenderingContext2D.prototype.clip = function (...args) {
    if (this.canvas.closest('[role=application]')) meters.lastPaintAt = performance.now()
    clip.apply(this, args)
  }
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) meters.longestTaskMs = Math.max(meters.longestTaskMs, duration)
  }).observe({ type: 'longtask' })

  /** Resolves, once the canvas has stood still for three frames, to when its last tile was on screen. */
  window.settled = async () => {
    await nextFrame()
    let shownAt = performance.now()
    for (let still = 0, seen = meters.lastPaintAt; still < 3; seen = meters.lastPaintAt) {
      await nextFrame()
      if (meters.lastPaintAt === seen) still++
      else [still, shownAt] = [0, performance.now()]
    }
    return shownAt
  }
  window.until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve))
  }
}

/** Our work in each frame of a gesture, with one event a frame, and the frames' own length. */
export async function measureGesture(page, gesture: 'drag' | 'pan' | 'zoom', frames = 60) {
  const { x, y, width, height } = await page.getByRole('application').boundingBox()
  const middle = { x: x + width / 2, y: y + height / 2 }
  await page.mouse.move(middle.x, middle.y)
  if (gesture === 'drag') await page.mouse.down()
  const result = await page.evaluate(
    async ({ gesture, frames, middle }) => {
      const surface = document.querySelector('[role=application]')!
      const [work, lengths] = [[], []]
      await settled()
      for (let frame = 1; frame <= frames; frame++) {
        const [across, down] = [Math.sin(frame / 9), Math.sin(frame / 6)]
        const at = { clientX: middle.x + 180 * across, clientY: middle.y + 150 * down, bubbles: true, cancelable: true }
        const wheel =
          gesture === 'pan'
            ? { deltaX: 20 * across, deltaY: 20 * down }
            : { ctrlKey: true, deltaY: frame > frames / 2 ? 6 : -6 }
        const startedAt = performance.now()
        surface.dispatchEvent(
          gesture === 'drag'
            ? new PointerEvent('pointermove', { ...at, pointerId: 1, buttons: 1 })
            : new WheelEvent('wheel', { ...at, ...wheel }),
        )
        // Vue's own work follows in microtasks.
        for (let turn = 0; turn < 10; turn++) await null
        meters.workMs = performance.now() - startedAt
        await nextFrame()
        work.push(meters.workMs)
        lengths.push(performance.now() - startedAt)
      }
      return { work, lengths }
    },
    { gesture, frames, middle },
  )
  if (gesture === 'drag') await page.mouse.up()
  return result
}
