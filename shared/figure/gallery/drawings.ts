/** SVG path data in a box of 100 × 100, for what the emoji font lacks. */
export interface Drawing {
  /** White shapes with an outline, from the back to the front. */
  layers: string[]
  lines?: string
  /** Black shapes. */
  patches?: string
}

export const DRAWING_LINE_WIDTH = 1.8

/** A bare silhouette, with no ink. */
export const isPlain = ({ layers, lines, patches }: Drawing): boolean => layers.length === 1 && !lines && !patches

const dot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0Z`

const EGG = 'M50 1C71 1 88 35 88 61C88 85 71 99 50 99S12 85 12 61C12 35 29 1 50 1Z'

export const DRAWINGS = {
  heart: {
    layers: [
      'M50 96C36 82 1 62 1 32C1 16 13 5 27 5C37 5 46 11 50 21C54 11 63 5 73 5C87 5 99 16 99 32C99 62 64 82 50 96Z',
    ],
  },
  star: { layers: ['M50 2L66.5 31L99 37.6L76.7 62.3L80.3 95.3L50 81.6L19.7 95.3L23.3 62.3L1 37.6L33.5 31Z'] },
  disc: { layers: [dot(50, 50, 49)] },
  diamond: { layers: ['M50 1L99 50L50 99L1 50Z'] },
  moon: { layers: ['M56 1.4A49 49 0 1 0 96.5 66A38.5 38.5 0 0 1 56 1.4Z'] },
  triangle: { layers: ['M50 7L99 92H1Z'] },
  hexagon: { layers: ['M25.5 7.6H74.5L99 50L74.5 92.4H25.5L1 50Z'] },
  stegosaurus: {
    layers: [
      'M26 50Q18 42 20 33Q30 34 34 42ZM34 42Q28 30 34 20Q44 25 46 36ZM46 36Q45 22 54 15Q62 24 59 36ZM59 36Q62 24 72 22Q76 33 70 43ZM70 43Q76 36 84 38Q84 47 77 52Z',
      'M87 57L85 44L92 53ZM92 53L93 39L97 49Z',
      'M1 61C1 54 7 49 14 50C19 51 22 50 25 46C32 37 41 33 51 33C64 33 71 41 77 50C82 57 91 55 99 46C98 62 87 70 74 69C74 74 73 78 74 83Q66 87 58 83L57 74Q48 76 40 74L39 83Q31 87 24 83L25 69C21 68 17 69 12 69C5 69 1 66 1 61Z',
    ],
    lines: 'M2 63Q7 65 11 63M57 74Q55 68 57 63',
    patches: dot(12, 56.5, 2.1),
  },
  triceratops: {
    layers: [
      'M34 44C44 33 58 31 69 36C78 40 82 48 87 53C91 57 95 57 99 56C96 65 89 69 82 69C82 75 81 80 82 85Q74 89 66 85L65 76Q58 78 50 76L49 85Q41 89 33 85L32 64Z',
      'M23 35Q20 25 28 23Q29 14 38 17Q45 13 48 22Q56 24 52 33Q58 39 51 45Q53 54 44 55Q42 62 34 61Z',
      'M6 51Q2 44 3 37Q9 41 13 47Z',
      'M1 60C2 52 8 48 14 44C19 40 22 34 29 34C37 34 42 42 41 51C40 62 30 69 17 69C9 69 3 66 1 60Z',
      'M19 41Q11 32 10 19Q18 29 27 35Q25 41 19 41Z',
    ],
    lines: 'M2 61Q10 64 17 60M65 76Q63 69 66 63',
    patches: dot(27, 48, 2.4),
  },
  pterodactyl: {
    layers: [
      'M43 74L38 88L47 83ZM57 74L62 88L53 83Z',
      'M46 48Q33 44 25 32Q7 44 1 72Q12 63 21 71Q33 63 44 74ZM54 48Q67 44 75 32Q93 44 99 72Q88 63 79 71Q67 63 56 74Z',
      'M45 34C47 43 40 50 40 63C40 73 45 79 50 85C55 79 60 73 60 63C60 50 54 43 56 32Z',
      'M18 23Q32 19 42 17Q47 12 54 14Q64 12 75 9Q69 19 61 25Q60 36 50 37Q36 35 18 23Z',
    ],
    lines: 'M19 23Q32 27 43 28',
    patches: dot(50, 22.5, 2.2),
  },
  footprint: {
    layers: [
      'M50 1C58 12 62 30 62 48C69 36 81 27 95 23C94 44 83 61 74 74C69 82 66 99 50 99S31 82 26 74C17 61 6 44 5 23C19 27 31 36 38 48C38 30 42 12 50 1Z',
    ],
    patches:
      'M50 1Q55 8 58 19Q50 15 42 19Q45 8 50 1ZM95 23Q95 33 91 42Q88 33 79 30Q87 25 95 23ZM5 23Q13 25 21 30Q12 33 9 42Q5 33 5 23Z',
  },
  hatchling: {
    layers: [
      'M33 62C33 50 32 40 32 26C32 10 42 1 55 1C63 1 67 5 73 7C83 9 88 14 88 22C88 32 78 37 64 37C61 45 63 54 65 62Z',
      'M12 47L25 58L37 47L50 58L63 47L75 58L88 47C92 78 76 99 50 99S8 78 12 47Z',
    ],
    lines: 'M86 27Q70 32 60 25',
    patches: dot(54, 15, 3.2) + dot(79, 16, 1.3) + dot(31, 76, 4) + dot(67, 80, 5),
  },
  easterEgg: {
    layers: [EGG],
    lines: 'M20 30Q27 38 35 30T50 30T65 30T80 30M13.5 73L26 80L38 72L50 80L62 72L74 80L86.5 73',
    patches: dot(29, 53, 4) + dot(50, 53, 4) + dot(71, 53, 4),
  },
  rainbow: {
    layers: [
      'M5 66C5 32 25 15 50 15S95 32 95 66H63C63 54 58 47 50 47S37 54 37 66Z',
      'M10 85C-2 85-2 68 9 67C8 56 23 52 27 62C35 57 44 64 39 71C48 75 44 85 36 85ZM90 85C102 85 102 68 91 67C92 56 77 52 73 62C65 57 56 64 61 71C52 75 56 85 64 85Z',
    ],
    lines: 'M16 57C18 37 32 25.7 50 25.7S82 37 84 57M26.5 61C27 46 37 36.3 50 36.3S73 46 73.5 61',
  },
} satisfies Record<string, Drawing>
