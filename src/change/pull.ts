/** A pull request or merge request, as either forge describes it. */
export type Pull = {
  forge: 'github' | 'gitlab'
  number: number
  url: string
  /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
  blobUrl: string
  title: string
  body: string
  author: string
  draft: boolean
  labels: string[]
  fork: boolean
  headSha: string
  /** The ref in the base repository that holds the head: `refs/pull/7/head`. */
  headRef: string
  /** The name of the branch that it merges into. */
  baseBranch: string
  /** The base repository's clone URL, without credentials. */
  cloneUrl: string
}

/** Where a pull request lives, and the token with which to ask for it. */
export type PullAddress = {
  forge: 'github' | 'gitlab'
  /** The web root, with any sub-path. */
  serverUrl: string
  apiUrl: string
  /** `owner/name` on GitHub; a numeric id or the full path on GitLab. */
  project: string
  number: number
  token?: string
  /** GitLab's job token, which can read a merge request but write nothing. */
  jobToken?: string
}

/** Credentials for our own git processes, valid for URLs under `origin`. They are never stored. */
export type GitAccess = { origin: string; username: string; token: string }
