import { askedFigure } from '@shared/figure/asked-figure'
import { NO_CELL } from '@shared/maze/cell'
import { centreOf, edgeMiddle } from '@shared/maze/geometry'
import { sideToward } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { solve } from '@shared/solve/solve'
import { jobContext } from '../support/job-context'
import { save } from '../unit/formats/support'
import { make } from '../unit/generate/make'
import { expect, test } from './app'

const spotOf = ({ x, y }) => [x, y]

for (const shape of ['square', 'organic']) {
  test(`a maze in a drawing on ${shape} cells is edited, mended, rolled and saved with its drawing`, async ({
    app,
    page,
  }) => {
    const maze = make({ shape, level: 'easy', outline: await askedFigure({ subject: 'turtle' }, jobContext) })
    await app.open('turtle.maze', await save('maze', maze))
    await expect(app.status).toContainText(/One solution.*Easy/s)
    const grid = gridOf(maze)
    const route = solve({ maze, solver: 'shortest' }).route!
    const doors = [...route.slice(1)].map((cell, at) => [cell, sideToward(grid, cell, route[at])])
    const middleOf = ([cell, side]) => spotOf(edgeMiddle(grid.geometry, grid.geometry.edge(cell, side)))
    const gate = middleOf(doors.find(([cell, side]) => grid.rooms.gateAt(cell, side)))

    expect(await app.colourAt(gate)).toBe('#ffffff')
    await app.drag([gate])
    await expect(app.status).toContainText('No solution')
    await expect.poll(() => app.colourAt(gate)).toBe('#000000')
    await app.drag([gate], { button: 'right' })
    await expect.poll(() => app.colourAt(gate)).toBe('#ffffff')
    await app.button('Undo').click()
    await expect(app.status).toContainText('No solution')
    await app.button('Undo').click()
    await expect(app.status).toContainText('One solution')

    await app.drag([middleOf(doors[4])])
    await app.button('Make it solvable').click()
    await expect(app.status).toContainText('One solution')

    const opening = maze.mesh.gates.filter(({ cells }) => cells[1] === NO_CELL && !route.includes(cells[0])).at(-3)
    const [x, y, farX, farY] = opening.line
    await page.keyboard.press('s')
    await app.drag([spotOf(centreOf(grid.geometry, opening.cells[0]))])
    await expect.poll(() => app.colourAt([(x + farX) / 2, (y + farY) / 2])).toBe('#ffffff')
    await app.button('Solve').click()
    await page.screenshot({ path: test.info().outputPath('edited.png') })

    const edited = await app.maze()
    await app.menu('Maze', 'Roll Again')
    await expect.poll(async () => (await app.maze()).cells.join()).not.toBe(edited.cells.join())
    await expect(app.status).toContainText('One solution')
    const rolled = await app.maze()
    expect(rolled).toMatchObject({ mesh: maze.mesh, start: opening.cells[0], ends: maze.ends })
    const { bytes } = await app.download(() => app.button('Save').click())
    await app.open('again.maze', bytes)
    await expect(page).toHaveTitle(/^again/)
    expect(await app.maze()).toEqual(rolled)
  })
}

test('a new organic maze is open floor, and a repair makes a puzzle of it', async ({ app, page }) => {
  await app.button('New').click()
  await app.dialog.getByLabel('Organic').check()
  await app.button('Create').click()
  await expect(app.status).toContainText('Several solutions')
  await page.screenshot({ path: test.info().outputPath('blank.png') })
  await app.button('Leave one solution').click()
  await expect(app.status).toContainText('One solution')
  expect((await app.maze()).shape).toBe('organic')
})
