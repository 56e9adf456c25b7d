import { EAST, isOpen, OUTSIDE, SOLID, SOUTH } from '@shared/maze/cell'
import { centreOf } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { defaultLook } from '@shared/maze/look'
import { brokenRule } from '@shared/maze/rules'
import { blocksFrom } from '../support/mazes'
import { cell, expect, expectAccessible, test } from './app'

const BLOCKS = { rows: 5, cols: 7, walls: 'Blocks' }
const closedBelow = ({ cells, cols, rows }) =>
  [...cells.keys()].filter((at) => at < cols * (rows - 1) && !isOpen(cells[at], SOUTH))
const closedRight = ({ cells, cols }) =>
  [...cells.keys()].filter((at) => at % cols < cols - 1 && !isOpen(cells[at], EAST))

test('starts with a ready maze that counts as unmodified', async ({ app, page }) => {
  await expect(page).toHaveTitle('Untitled – Mazewright')
  await expect(app.status).toHaveText(/^One solution · \d+ steps · Medium ★★★$/)
  await expect(app.outcome).toBeHidden()
  await expectAccessible(page)
})

test('a fast stroke leaves no gap, is one undo step, and the right button erases', async ({ app, page }) => {
  await app.newMaze(BLOCKS)
  await app.drag([cell(2, 0), cell(2, 6)])
  expect(await app.maze()).toEqual(blocksFrom('1111111/1200001/1111111/1000031/1111111'))
  await expect(app.status).toHaveText('No solution')
  await expect.poll(() => app.colourAt(cell(2, 3))).toBe('#000000')
  await expect(page).toHaveTitle('Untitled • – Mazewright')

  await app.drag([cell(2, 3)], { button: 'right' })
  await expect(app.status).toContainText('One solution · 6 steps')
  await page.keyboard.press('Control+z')
  await page.keyboard.press('Control+z')
  await expect(app.status).toContainText('Several solutions · shortest 6 steps')
  await expect.poll(() => app.colourAt(cell(2, 3))).toBe('#ffffff')
  await expect(page).toHaveTitle('Untitled – Mazewright')
  await page.keyboard.press('Control+y')
  await expect(app.status).toHaveText('No solution')
})

test('a wobbly stroke draws one straight thin wall, and the eraser takes only what it crosses', async ({
  app,
  page,
}) => {
  await app.newMaze({ rows: 4, cols: 6 })
  await app.drag([
    [1.02, 2.1],
    [2.1, 1.7],
    [3, 2.3],
    [4.1, 1.8],
    [5, 2],
  ])
  expect([closedBelow(await app.maze()), closedRight(await app.maze())]).toEqual([[7, 8, 9, 10], []])
  await page.keyboard.press('e')
  await app.drag([cell(0, 2), cell(3, 2)])
  expect(closedBelow(await app.maze())).toEqual([7, 9, 10])
})

test('a hover shows what will change, and changes nothing', async ({ app, page }) => {
  await app.newMaze({ rows: 4, cols: 6 })
  await page.mouse.move(...(await app.locator())([2.5, 1.9]))
  await expect.poll(() => app.colourAt([2.5, 2], 1)).toBe('#4f46e5')
  await expect(page.getByText('Row 2, column 3')).toBeVisible()
  expect(closedBelow(await app.maze())).toEqual([])
})

test('Escape drops a stroke, and Shift keeps one straight', async ({ app, page }) => {
  await app.newMaze(BLOCKS)
  const blank = await app.maze()
  await app.drag([cell(1, 3), cell(3, 3)], { release: false })
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect(await app.maze()).toEqual(blank)
  await expect(app.button('Undo')).toBeDisabled()

  await page.keyboard.down('Shift')
  await app.drag([cell(2, 1), cell(1, 3), cell(3, 4)])
  expect(await app.maze()).toEqual(blocksFrom('1111111/1200001/1111101/1000031/1111111'))
})

test('the start and end are placed and dragged, and never end up inside a wall or on each other', async ({ app }) => {
  await app.newMaze(BLOCKS)
  await app.drag([cell(1, 1), cell(0, 1), cell(0, 2), cell(0, 3)])
  await app.drag([cell(3, 3), cell(3, 6)])
  expect(await app.maze()).toEqual(blocksFrom('1112111/1000001/1000001/1001131/1111111'))
  await app.button('End').click()
  await app.drag([cell(4, 1)])
  await app.button('Start').click()
  await app.drag([cell(4, 1)])
  await expect(app.alert).toHaveText('The start and the end cannot share a cell.')
  expect(await app.maze()).toEqual(blocksFrom('1112111/1000001/1000001/1001101/1311111'))
})

test('line, rectangle, fill and outline', async ({ app, page }) => {
  await app.newMaze({ rows: 7, cols: 9, walls: 'Blocks' })
  await page.keyboard.press('r')
  await app.drag([cell(2, 2), cell(5, 7), cell(4, 5)])
  await page.keyboard.press('l')
  await app.drag([cell(1, 7), cell(3, 3), cell(3, 7)])
  expect(await app.maze()).toEqual(blocksFrom('111111111/120000011/101111011/101001011/101111001/100000031/111111111'))
  await page.keyboard.press('f')
  await app.drag([cell(3, 3)])
  await expect.poll(async () => [...(await app.maze()).cells.slice(30, 32)]).toEqual([SOLID, SOLID])
  await page.keyboard.press('o')
  await app.drag([cell(0, 7), cell(0, 8)])
  await app.drag([cell(0, 7)])
  expect([...(await app.maze()).cells.slice(7, 9)]).toEqual([SOLID, OUTSIDE])
})

for (const kind of [
  { walls: 'Blocks' },
  { shape: 'Square' },
  { shape: 'Hexagon' },
  { shape: 'Triangle' },
  { shape: 'Circle' },
]) {
  const name = Object.values(kind)[0]

  test(`the corridor tool carves a way from start to end: ${name}`, async ({ app, page }) => {
    await app.newMaze(kind)
    await page.keyboard.press('c')
    await app.button('Fill with walls first').click()
    await expect(app.status).toHaveText('No solution')
    const maze = await app.maze()
    await app.drag([maze.start, maze.ends[0]].map((at) => Object.values(centreOf(gridOf(maze).geometry, at))))
    await expect(app.status).toContainText('One solution')
  })

  test(`a wall drawn across cuts the maze in two, and the repairs mend it: ${name}`, async ({ app }) => {
    await app.newMaze(kind)
    const { width, height } = gridOf(await app.maze()).geometry
    await app.drag([
      [-0.7, height * 0.3],
      [width + 0.7, height * 0.36],
    ])
    await expect(app.status).toHaveText('No solution')
    await app.button('Make it solvable').click()
    await expect(app.page.getByText('Opened 1 wall.')).toBeVisible()
    await app.button('Leave one solution').click()
    await expect(app.status).toContainText('One solution')
    expect(brokenRule(await app.maze())).toBeNull()
    await app.button('Undo').click()
    await expect(app.status).toContainText('Several solutions')
  })
}

test('Solve draws the route, which follows the edits until it is hidden', async ({ app }) => {
  await app.paste('[[2,0,0],[1,1,0],[3,0,0]]')
  await expect(app.status).toContainText('6 steps')
  expect(await app.colourAt(cell(1, 2))).toBe('#ffffff')
  await app.button('Solve').click()
  await expect(app.outcome).toHaveText('6 steps')
  await expect.poll(() => app.colourAt(cell(1, 2))).toBe(defaultLook().routeColour)

  await app.drag([cell(1, 0)], { button: 'right', release: false })
  await expect.poll(() => app.colourAt(cell(1, 2))).toBe('#ffffff')
  await app.page.mouse.up({ button: 'right' })
  await expect(app.outcome).toHaveText('2 steps')

  await app.drag([cell(1, 0), cell(1, 2)])
  await expect(app.outcome).toContainText('No route')
  await expect
    .poll(async () => [await app.colourAt(cell(0, 2)), await app.colourAt(cell(2, 2))])
    .toEqual(['#fed7aa', '#ffffff'])
  await app.button('Hide').click()
  await expect.poll(() => app.colourAt(cell(0, 2))).toBe('#ffffff')
})

test('a solver can be watched, stepped, scrubbed and compared', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await app.paste('2 0 3\n0 0 0\n0 0 0')
  await expect(app.status).toContainText('shortest 2 steps')
  await app.button('Solve').click()
  await page.getByLabel('Method').selectOption('depth-first')
  await expect(app.outcome).toHaveText('6 steps')
  await app.button('Watch').click()
  await expect(page.getByLabel('Method')).toContainText('Depth first (7 visited)')
  await expect(page.getByTestId('visited')).toHaveText('0 visited')
  await app.button('Step forward').click({ clickCount: 2 })
  await expect(page.getByTestId('visited')).toHaveText('2 visited')
  await expect.poll(() => app.colourAt([0.1, 1.9])).not.toBe('#ffffff')
  expect([await app.colourAt(cell(2, 0)), await app.colourAt(cell(2, 2))]).toEqual(['#fde68a', '#ffffff'])
  await page.getByLabel('Position').fill('5')
  await expect(page.getByTestId('visited')).toHaveText('5 visited')
  await page.getByLabel('Method').selectOption('tremaux')
  await expect(page.getByLabel('Method')).toContainText(/Trémaux \(\d+ visited/)
  await page.getByLabel('Position').fill('1')
  await page.getByLabel('Method').selectOption('depth-first')
  await expect(app.outcome).toHaveText('Paused')
  await expect(page.getByTestId('visited')).toHaveText('1 visited')
  await expectAccessible(page)
  await app.button('Play').click()
  await expect(app.outcome).toHaveText('6 steps')
  await page.getByLabel('Method').selectOption('a-star')
  await expect(page.getByLabel('Method')).toContainText('A* (3 visited)')
})

test('a wall follower that circles says so, and not that there is no route', async ({ app, page }) => {
  await app.paste('2 0 0\n0 3 0\n0 0 0')
  await app.button('Solve').click()
  await page.getByLabel('Method').selectOption('wall-follower')
  await expect(app.outcome).toContainText('The maze has a solution')
})

test('the inspector counts, and lights up what it counts', async ({ app, page }) => {
  await app.paste('2 0 0 3\n1 0 1 1\n1 1 1 0')
  const sealed = page.getByRole('button', { name: 'Sealed-off cells' })
  await expect(sealed).toContainText('1')
  await sealed.click()
  await expect.poll(() => app.colourAt(cell(2, 3))).toBe('#fcd34d')
  await page.getByRole('button', { name: 'Dead ends' }).click()
  await expect
    .poll(async () => [await app.colourAt(cell(1, 1)), await app.colourAt(cell(2, 3))])
    .toEqual(['#fcd34d', '#ffffff'])
  await page.getByRole('button', { name: 'Distance from start' }).click()
  await expect(page.getByText(/^\s*Start\s*3 steps/)).toBeVisible()
  await app.button('Connect the sealed-off parts').click()
  await expect(sealed).toContainText('0')
})

test('zoom keeps the point under the pointer, three ways pan, and Ctrl+0 fits', async ({ app, page }) => {
  const spot = [3, 4]
  const fitted = (await app.locator())(spot)
  const offset = async () => (await app.locator())(spot).map((at, axis) => Math.round((at - fitted[axis]) / 5) * 5 + 0)
  const scale = () => app.store('viewport', ({ view }) => view.scale)
  const before = await scale()
  await page.mouse.move(...fitted)
  await page.keyboard.down('Control')
  await page.mouse.wheel(0, -100)
  await page.keyboard.up('Control')
  await expect.poll(scale).toBeGreaterThan(before)
  expect(await offset()).toEqual([0, 0])

  const panBy20 = async (button) => {
    await page.mouse.move(500, 400)
    await page.mouse.down({ button })
    await page.mouse.move(520, 400)
    await page.mouse.up({ button })
  }
  await panBy20('middle')
  await page.keyboard.down('Space')
  await panBy20('left')
  await page.keyboard.up('Space')
  await page.keyboard.press('h')
  await panBy20('left')
  expect(await offset()).toEqual([60, 0])
  await page.keyboard.press('Control+0')
  expect([await offset(), await scale()]).toEqual([[0, 0], before])
  await expect(app.button('Undo')).toBeDisabled()
})

test.describe('on a dense touch screen', () => {
  test.use({ deviceScaleFactor: 2, hasTouch: true })

  test('the canvas has every pixel, a finger and a pen draw, and two fingers zoom', async ({ app, page }) => {
    await app.newMaze(BLOCKS)
    expect(
      await app.canvas
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBe(2)
    const input = await page.context().newCDPSession(page)
    const locate = await app.locator()
    const pointOf = (spot) => ({ x: locate(spot)[0], y: locate(spot)[1] })
    const touch = (type, ...spots) => input.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(pointOf) })
    await touch('touchStart', cell(2, 1))
    await touch('touchMove', cell(2, 2))
    await touch('touchEnd')
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', { type, ...pointOf(cell(2, 5)), button: 'left', pointerType: 'pen' })
    }
    const drawn = blocksFrom('1111111/1200001/1110011/1000031/1111111')
    expect(await app.maze()).toEqual(drawn)

    const before = await app.store('viewport', ({ view }) => view.scale)
    await touch('touchStart', cell(1, 3), cell(3, 3))
    await touch('touchMove', cell(0, 3), cell(4, 3))
    await touch('touchEnd')
    await expect.poll(() => app.store('viewport', ({ view }) => view.scale)).toBeGreaterThan(1.8 * before)
    expect(await app.maze()).toEqual(drawn)
  })
})

test('the keyboard alone paints, and each cell is announced', async ({ app, page }) => {
  await app.newMaze({ rows: 3, cols: 4 })
  const announcement = page.getByTestId('announcement')
  await app.button('Pan').focus()
  await page.keyboard.press('Tab')
  await expect(announcement).toHaveText('Row 1, column 1. Start. Open right, down.')
  await page.keyboard.press('2')
  await expect(announcement).toHaveText('Row 1, column 1. Start. Open down.')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.down('Shift')
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowRight')
  await page.keyboard.up('Shift')
  expect(closedBelow(await app.maze())).toEqual([0, 1])
  await page.keyboard.press('x')
  await page.keyboard.press('Enter')
  await expect(announcement).toContainText('Row 2, column 3. End.')
})

test('typing a title uses no tool, and is one undo step', async ({ app, page }) => {
  await page.getByLabel('Title').pressSequentially('Where else?')
  await expect(app.button('Wall')).toHaveAttribute('aria-pressed', 'true')
  expect((await app.maze()).title).toBe('Where else?')
  await app.button('Undo').click()
  await expect(page.getByLabel('Title')).toHaveValue('')
})

test('the dialogs and the menu are accessible', async ({ app, page }) => {
  for (const open of [
    () => app.button('New').click(),
    () => app.button('Resize…').click(),
    () => page.keyboard.press('?'),
  ]) {
    await open()
    await expect(app.dialog).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
    await expect(app.dialog).toBeHidden()
  }
  await app.button('Menu').click()
  await expectAccessible(page)
})
