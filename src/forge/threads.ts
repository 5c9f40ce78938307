import { answerMarkOf, findingMarkOf } from './markers.ts'
import type { Account, Comment, Thread } from './port.ts'

/** On GitHub each place counts its comments apart. */
export function keyOf({ place, id }: Pick<Comment, 'place' | 'id'>): string {
  return `${place}-${id}`
}

export function oldestFirst(a: Comment, b: Comment): number {
  return a.createdAt - b.createdAt || a.id - b.id
}

export function threadOf(comment: Comment, threads: Thread[]): Thread {
  const holds = ({ comments }: Thread): boolean => comments.some((each) => keyOf(each) === keyOf(comment))
  return threads.find(holds) ?? { comments: [comment] }
}

/** The id of the finding with which we opened this thread, if we did. */
export function findingOfThread({ comments: [first] }: Thread, self: Account, name: string): string | undefined {
  return first?.author.id === self.id ? findingMarkOf(first.body, name)?.id : undefined
}

export function answerTo(comment: Comment, threads: Thread[], self: Account, name: string): Comment | undefined {
  return threads
    .flatMap(({ comments }) => comments)
    .find(({ author, body }) => author.id === self.id && answerMarkOf(body, name)?.to === keyOf(comment))
}
