import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sealedEnv } from '../git/environment.ts'
import { gitIn } from '../git/process.ts'
import type { Dependency } from './dependencies.ts'
import type { Setup } from './setup.ts'

const NOBODY = ['-c', 'user.name=deep-review', '-c', 'user.email=deep-review@example.invalid']

/**
 * A `.git` for the copy, for builds and tests that ask git for a version or a list of files. It is made from nothing, and
 * holds one commit, its trees and the nearest tag's name: no settings, no other commit, and no file's content.
 */
export async function makeRepository(revision: string, { checkout, shared, env }: Setup): Promise<Dependency> {
  const ask = async (...args: string[]): Promise<string> => (await checkout.git(args)).toString().trim()
  const source = await mkdtemp(join(shared.state, 'git-'))
  const git = gitIn(source, { ...sealedEnv(env), GIT_DIR: source })
  const kind = await ask('cat-file', '-t', revision)
  const [objects, tag] = await Promise.all([
    ask('rev-list', '--objects', '--no-walk', '--filter=blob:none', '--end-of-options', revision),
    ask('describe', '--tags', '--abbrev=0', kind === 'commit' ? revision : 'HEAD').catch(() => ''),
    mkdir(join(source, 'objects')),
    mkdir(join(source, 'refs/heads'), { recursive: true }),
    writeFile(join(source, 'HEAD'), 'ref: refs/heads/main\n'),
  ])
  const first = /^\w+/.exec(objects)?.[0] ?? ''
  const format = first.length > 40 ? 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n' : ''
  await writeFile(join(source, 'config'), `[core]\nbare = false\n${format}`)
  const [pack] = await Promise.all([
    checkout.git(['pack-objects', '--stdout', '--quiet', '--window=0'], { input: `${objects}\n` }),
    checkout.git(
      [
        '-c',
        'core.sparseCheckout=false',
        '-c',
        'core.splitIndex=false',
        '-c',
        'core.fsmonitor=false',
        'read-tree',
        '--no-recurse-submodules',
        '--end-of-options',
        revision,
      ],
      { indexFile: join(source, 'index') },
    ),
  ])
  await git(['index-pack', '--stdin'], { input: pack })
  // Uncommitted work is a tree, and gets a commit of its own.
  const commit =
    kind === 'commit'
      ? first
      : (await git([...NOBODY, 'commit-tree', '--no-gpg-sign', '-m', 'Work', first])).toString().trim()
  await Promise.all(['refs/heads/main', 'shallow'].map((name) => writeFile(join(source, name), `${commit}\n`)))
  if (tag) await git([...NOBODY, 'tag', '--annotate', '--no-sign', '--message', tag, '--', tag])
  return { kind: 'repository', path: '.git', source, removed: [] }
}
