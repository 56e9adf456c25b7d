import { expect, it } from 'vitest'
import { describeLeftovers } from '@shared/formats/file-names'

it.each([
  ['a-01.png a-02.png', 'a-03.png', '“a-03.png” is'],
  ['a.png', 'a-01.png a-02.png', '“a-01.png” and 1 more are'],
  ['a-01.png a-02.png', 'a-001.png a-100.png', '“a-001.png” and 1 more are'],
  ['a-01.png a-02.png', 'a-01-answer.png', '“a-01-answer.png” is'],
  ['book.pdf', 'book-answers.pdf', '“book-answers.pdf” is'],
  ['(a)-26-01.png (a)-26-02.png', '(a)-26-03.png', '“(a)-26-03.png” is'],
  ['a-01.png a-02.png', 'a.png a-03.svg b-03.png a-2026.png', null],
  ['a-02.png', 'a-01.png a-03.png', null],
  ['a-02.png a-02-answer.png', 'a-01.png a-01-answer.png', null],
])('writing %s beside %s', (written, others, start) => {
  const warning = describeLeftovers(written.split(' '), `${written} ${others}`.split(' '))
  expect(warning).toBe(start && `${start} left from an earlier export.`)
})
