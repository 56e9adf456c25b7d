// Runs before the command and the build, on whatever Node there is. So it is plain, old JavaScript.
const NEEDED = 26

if (parseInt(process.versions.node) < NEEDED) {
  console.error(
    `Mazewright needs Node.js ${NEEDED} or newer, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
  )
  process.exit(2)
}
