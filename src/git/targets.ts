import type { Target } from '../change/change.ts'
import type { Pull } from '../change/pull.ts'
import { pinBranch } from './targets/branch.ts'
import { pinCommit } from './targets/commit.ts'
import type { Pinning } from './targets/pinning.ts'
import { pinPull } from './targets/pull.ts'
import { pinPath, pinRepo, pinStaged, pinWorkingTree } from './targets/uncommitted.ts'

/** `path` and `file` are as the user typed them; a `file` of `-` is standard input. */
export type TargetRequest =
  | { kind: 'pull'; pull: Pull; base?: string; head?: string }
  | { kind: 'branch'; base?: string; head?: string; defaultBranch?: string }
  | { kind: 'commit'; ref: string }
  | { kind: 'path'; path: string }
  | { kind: 'patch'; file: string }
  | { kind: 'staged' }
  | { kind: 'working-tree' }
  | { kind: 'repo' }

export async function pinTarget(pinning: Pinning, request: TargetRequest): Promise<Target> {
  switch (request.kind) {
    case 'pull':
      return pinPull(pinning, request)
    case 'branch':
      return pinBranch(pinning, request)
    case 'commit':
      return pinCommit(pinning, request.ref)
    case 'path':
      return pinPath(pinning, request.path)
    case 'patch':
      return (await import('./targets/patch.ts')).pinPatch(pinning, request.file)
    case 'staged':
      return pinStaged(pinning)
    case 'working-tree':
      return pinWorkingTree(pinning)
    case 'repo':
      return pinRepo(pinning)
  }
}
