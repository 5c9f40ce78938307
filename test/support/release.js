import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { entry, ROOT } from './product.js'
import { newRepository } from './repository.js'

/** deep-review as its own repository holds it at the tag v0.1.0, with no node_modules. `files` replace its own. */
export function newRelease(files = {}) {
  const release = newRepository()
  const copy = (path) => cpSync(join(ROOT, path), join(release.root, path), { recursive: true })
  for (const path of ['action.yml', 'package.json', 'prompts', 'templates']) copy(path)
  if (process.env.TEST_SOURCE) {
    for (const name of ['action', 'cli'])
      release.write({ [`dist/${name}.js`]: `import '${pathToFileURL(entry(name))}'` })
  } else if (!files['dist/cli.js']) {
    copy('dist')
  }
  release.commit(files, 'Release')
  release.git('tag', 'v0.1.0')
  return { ...release, url: pathToFileURL(release.root).href }
}
