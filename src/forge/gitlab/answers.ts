import { z } from 'zod'
import type { Answers } from '../failures.ts'

const User = z.object({ id: z.number(), username: z.string() })
const Note = z.object({ id: z.number(), body: z.string().nullish(), author: User.nullish() })
const Version = z.object({ head_commit_sha: z.string().nullish() })

const MergeRequest = z.object({
  web_url: z.string(),
  title: z.string(),
  description: z.string().nullish(),
  author: User.nullish(),
  labels: z.array(z.union([z.string(), z.object({ name: z.string() })])),
  /** Null until the branch has a commit. */
  sha: z.string().nullable(),
  target_branch: z.string(),
  target_project_id: z.number(),
})

const Graphql = z.object({
  errors: z.array(z.object({ message: z.string() })).optional(),
  data: z.object({ mergeRequestRequestChanges: z.object({ errors: z.array(z.string()) }).nullish() }).nullish(),
})

export const ANSWERS: Answers = [
  [/^GET .*\/merge_requests\/\d+$/, MergeRequest],
  [/^GET .*\/merge_requests\/\d+\/notes$/, z.array(Note)],
  [/^GET .*\/merge_requests\/\d+\/draft_notes$/, z.array(z.object({ id: z.number(), note: z.string() }))],
  [/^GET .*\/merge_requests\/\d+\/versions$/, z.array(Version)],
  [/^GET .*\/members\/all\/\d+$/, z.object({ access_level: z.number() })],
  [/^GET .*\/projects\/[^/]+$/, z.object({ path_with_namespace: z.string() })],
  [/^GET .*\/merge_requests\/\d+\/discussions$/, z.array(z.object({ id: z.string(), notes: z.array(Note) }))],
  [/^GET .*\/merge_requests$/, z.array(z.object({ iid: z.number(), web_url: z.string(), state: z.string() }))],
  [/^GET .*\/jobs\/\d+$/, z.object({ id: z.number(), status: z.string() })],
  [/^GET .*\/user$/, User],
  [/^POST .*\/merge_requests\/\d+\/notes$/, Note],
  [/^POST .*\/graphql$/, Graphql],
]
