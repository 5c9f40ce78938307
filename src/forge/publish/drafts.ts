import { bearsMarker } from '../markers.ts'
import type { DraftAction, DraftComment, Forge } from '../port.ts'
import { persist } from '../transport.ts'

/** The token is a person's, who may have drafts of their own beside ours. */
export async function ourDrafts(forge: Forge): Promise<DraftComment[]> {
  return (await forge.drafts()).filter((draft) => bearsMarker(draft.body))
}

/** Submits or drops our drafts, and gives their number. */
export async function settleDrafts(forge: Forge, action: DraftAction): Promise<number> {
  const drafts = await ourDrafts(forge)
  if (drafts.length === 0) return 0
  await persist(async (again) => forge.settle(again ? await ourDrafts(forge) : drafts, action))
  return drafts.length
}
