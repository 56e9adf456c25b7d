import { InputError } from '@shared/base/input-error'
import { searchSubjects } from '@shared/figure/gallery/search'
import { SUBJECTS } from '@shared/figure/gallery/subjects'
import { print } from './terminal'

/** A line for each theme, with its names as `--outline` takes them without quotes. */
export function galleryCommand(words: string[]): void {
  const subjects = words.length > 0 ? searchSubjects(words.join(' ')) : SUBJECTS
  if (subjects.length === 0) throw new InputError(`The gallery has nothing like “${words.join(' ')}”.`)
  for (const [theme, members] of Map.groupBy(subjects, ({ theme }) => theme)) {
    print(`${theme}: ${members.map(({ name }) => name.toLowerCase().replace(/\.? /g, '-')).join(' ')}\n`)
  }
}
