import { analyze } from '@shared/analyze/analyze'
import { solve } from '@shared/solve/solve'
import { blocksFrom, positionsOf } from '../support/mazes'
import { cell, expect, test } from './app'

const routeOf = (maze) =>
  positionsOf(maze, solve({ maze, solver: 'shortest' }).route!).map((position) => position.join(''))
const grow = async (app) => {
  await app.button('Grow the maze around it').click()
  await expect(app.outcome).toContainText('steps')
}

test('a drawn S becomes the only solution; backing up erases, and a new stroke joins on', async ({ app, page }) => {
  await app.newMaze({ rows: 7, cols: 6 })
  await page.keyboard.press('d')
  await app.drag([cell(1, 4), cell(1, 1), cell(6, 1), cell(3, 1), cell(3, 4)])
  await app.drag([cell(0, 0)])
  await page.keyboard.press('Control+z')
  await app.drag([cell(5, 4), cell(5, 1)])
  await grow(app)
  const maze = await app.maze()
  expect(routeOf(maze).join(' ')).toBe('14 13 12 11 21 31 32 33 34 44 54 53 52 51')
  expect(analyze({ maze })).toMatchObject({ solutions: 'one', unreachable: 0, loops: 0 })
  await app.button('Undo').click()
  await expect(app.status).toContainText('Several solutions')
})

test('on blocks the route snaps to rooms, and cannot cross itself', async ({ app, page }) => {
  await app.newMaze({ rows: 11, cols: 11, walls: 'Blocks' })
  await page.keyboard.press('d')
  await app.drag([
    [1.5, 3.9],
    [9.2, 3.9],
    [9.2, 7.2],
    [5.4, 7.2],
    [5.4, 1.5],
  ])
  await grow(app)
  expect(routeOf(await app.maze()).join(' ')).toBe('31 32 33 34 35 36 37 38 39 49 59 69 79 78 77 76 75 65 55')
})

test('regenerating a region, or the rest, keeps the other part and the one solution', async ({ app, page }) => {
  const parts = async () => {
    const { cells, cols } = await app.maze()
    const isSelected = (_, at) => at % cols < 8 && at / cols < 8
    return { selected: cells.filter(isSelected).join(), rest: cells.filter((_, at) => !isSelected(_, at)).join() }
  }
  await page.keyboard.press('v')
  await app.drag([cell(0, 0), cell(7, 7)])
  for (const [button, changes, stays] of [
    ['Regenerate this', 'selected', 'rest'],
    ['Regenerate the rest', 'rest', 'selected'],
  ]) {
    const before = await parts()
    await app.button(button).click()
    await expect.poll(async () => (await parts())[changes]).not.toBe(before[changes])
    expect((await parts())[stays]).toBe(before[stays])
    expect(analyze({ maze: await app.maze() }).solutions).toBe('one')
  }
})

test('easier and harder move the score, and keep one solution', async ({ app }) => {
  const score = async () => analyze({ maze: await app.maze() }).score
  const first = await score()
  await app.button('Make it harder').click()
  await expect.poll(score).toBeGreaterThan(first)
  const harder = await score()
  await app.button('Make it easier').click()
  await expect.poll(score).toBeLessThan(harder)
  await expect(app.status).toContainText('One solution')
})

test('a selection moves, floats, turns, and is cut and pasted', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const shows = (picture) => expect.poll(() => app.maze()).toEqual(blocksFrom(picture))
  await app.open('parts.txt', '1111111\n1210001\n1000101\n1000001\n1000031\n1111111')
  await expect(page).toHaveTitle(/parts/)
  await page.keyboard.press('v')
  await app.drag([cell(1, 1), cell(1, 2)])
  await app.drag([cell(1, 1), cell(2, 4)])
  await shows('1111111/1000001/1000211/1000001/1000031/1111111')
  await app.drag([cell(2, 4), cell(3, 1)])
  await shows('1111111/1000001/1000101/1210001/1000031/1111111')
  await app.button('Flip Left to Right').click()
  await shows('1111111/1000001/1000101/1120001/1000031/1111111')

  await app.drag([cell(2, 4), cell(2, 5)])
  await page.keyboard.press('Control+x')
  await shows('1111111/1000001/1000001/1120001/1000031/1111111')
  await page.mouse.move(...(await app.locator())(cell(1, 2)))
  await page.keyboard.press('Control+v')
  await shows('1111111/1010001/1000001/1120001/1000031/1111111')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Shift+R')
  await shows('111111/101001/102011/100001/100001/130001/111111')
})

test('resize, convert, invert and clear', async ({ app }) => {
  const shows = (picture) => expect.poll(() => app.maze()).toEqual(blocksFrom(picture))
  await app.newMaze({ rows: 1, cols: 2 })
  await app.menu('Maze', 'Convert to Blocks')
  await shows('12111/10001/11131')
  await app.paste('11111\n12031\n11111')
  await shows('11111/12031/11111')
  await app.button('Resize…').click()
  await app.dialog.getByLabel('Rows').fill('5')
  await app.dialog.getByLabel('Bottom', { exact: true }).check()
  await app.button('Resize').click()
  await shows('11111/10001/10001/12031/11111')
  await app.menu('Maze', 'Invert')
  await shows('00000/01110/01110/02130/00000')
  await app.menu('Maze', 'Clear All Walls')
  await expect(app.status).toContainText('Several solutions · shortest 2 steps')
  await app.menu('Maze', 'Convert to Thin Walls')
  await expect(app.alert).toContainText('cannot become thin walls')
})
