/** What each CI system tells a job about why it was started. */

const repositoryOf = (cloneUrl) => ({ id: 42, full_name: 'acme/shop', default_branch: 'main', clone_url: cloneUrl })

/** Any event of GitHub's. `cloneUrl` is the git remote that stands for the repository. */
export function githubEvent(name, { cloneUrl, actor = 'author', ...payload } = {}) {
  return { name, payload: { repository: repositoryOf(cloneUrl), sender: { login: actor }, ...payload } }
}

/** `head` is the commit of the pull request itself. Other fields go into `pull_request` as they are. */
export function pullRequestEvent({ name = 'pull_request', head, cloneUrl, actor = 'author', fork = false, ...fields }) {
  const repo = repositoryOf(cloneUrl)
  const pull = {
    number: 7,
    title: 'Simplify the cart',
    body: 'No change in behaviour.',
    draft: false,
    labels: [],
    user: { login: actor },
    head: { sha: head, ref: 'topic', repo: fork ? { id: 77, full_name: 'stranger/shop' } : repo },
    base: { ref: 'main', repo },
    ...fields,
  }
  return githubEvent(name, { cloneUrl, actor, action: 'synchronize', number: pull.number, pull_request: pull })
}

/** The variables of a GitLab merge request pipeline. `projectUrl` + `.git` is the git remote. */
export function mergeRequestPipeline({ head, projectUrl, type = 'detached', fork = false, number = 7 }) {
  return {
    CI_PIPELINE_SOURCE: 'merge_request_event',
    CI_PROJECT_ID: fork ? '77' : '42',
    CI_MERGE_REQUEST_EVENT_TYPE: type,
    CI_MERGE_REQUEST_IID: String(number),
    CI_MERGE_REQUEST_PROJECT_ID: '42',
    CI_MERGE_REQUEST_PROJECT_PATH: 'acme/shop',
    CI_MERGE_REQUEST_PROJECT_URL: projectUrl,
    CI_MERGE_REQUEST_SOURCE_PROJECT_ID: fork ? '77' : '42',
    CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: 'topic',
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: type === 'detached' ? '' : head,
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
    CI_MERGE_REQUEST_TITLE: 'Simplify the cart',
    CI_MERGE_REQUEST_DESCRIPTION: 'No change in behaviour.',
  }
}
