import { z } from 'zod'
import type { Answers } from '../failures.ts'

/** A deleted account's comments have no user. */
const User = z.object({ login: z.string(), type: z.string().optional() })
const Comment = z.object({ id: z.number(), body: z.string().nullish(), user: User.nullish() })
const Review = Comment.extend({ state: z.string() })

const PullRequest = z.object({
  html_url: z.string(),
  title: z.string(),
  body: z.string().nullish(),
  user: User.nullish(),
  labels: z.array(z.object({ name: z.string() })),
  head: z.object({ sha: z.string() }),
  base: z.object({ ref: z.string(), repo: z.object({ id: z.number(), html_url: z.string(), clone_url: z.string() }) }),
})

const Graphql = z
  .object({ data: z.object({}).nullish(), errors: z.array(z.object({ message: z.string() })).optional() })
  .refine(({ data, errors }) => data ?? errors, 'it holds neither data nor errors')

export const ANSWERS: Answers = [
  [/^GET .*\/pulls\/\d+$/, PullRequest],
  [/^GET .*\/\d+\/comments$/, z.array(Comment)],
  [/^GET .*\/pulls\/\d+\/reviews$/, z.array(Review)],
  [/^GET .*\/collaborators\/[^/]+\/permission$/, z.object({ permission: z.string() })],
  [/^GET .*\/pulls$/, z.array(z.object({ number: z.number(), html_url: z.string(), state: z.string() }))],
  [/^GET .*\/actions\/runs\/\d+$/, z.object({ status: z.string().nullable() })],
  [/^GET .*\/user$/, User],
  [/^POST .*\/issues\/\d+\/comments$/, Comment],
  [/^POST .*\/graphql$/, Graphql],
]
