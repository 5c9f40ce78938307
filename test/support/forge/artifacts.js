import { createHash } from 'node:crypto'
import { inflateRawSync } from 'node:zlib'
import { refusal } from './server.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService'

/** The upload half of GitHub's artifact service. `artifacts` gains `{ name, files: { path: text } }`. */
export function artifactRoutes(artifacts) {
  const uploads = new Map()

  function create({ url, headers, body }) {
    if (!headers.authorization?.startsWith('Bearer ') || !body.workflow_run_backend_id) {
      throw refusal(401, { code: 'unauthenticated', msg: 'no runtime token' })
    }
    if (uploads.has(body.name)) {
      throw refusal(409, {
        code: 'already_exists',
        msg: 'an artifact with this name already exists on the workflow run',
      })
    }
    uploads.set(body.name, { blocks: new Map() })
    const signed = `${url.origin}/blobs/results/${encodeURIComponent(body.name)}.zip?sig=dummy-signature`
    return { body: { ok: true, signed_upload_url: signed } }
  }

  function store({ url, bytes }, name) {
    const upload = uploads.get(decodeURIComponent(name))
    if (url.searchParams.get('comp') === 'block') {
      upload.blocks.set(url.searchParams.get('blockid'), bytes)
    } else {
      const order = [...bytes.toString().matchAll(/<Latest>(.*?)</g)]
      upload.zip = Buffer.concat(order.map(([, id]) => upload.blocks.get(id)))
    }
    return { status: 201 }
  }

  function finalize({ body: { name, size, hash } }) {
    const { zip } = uploads.get(name)
    if (Number(size) !== zip.length || hash !== `sha256:${createHash('sha256').update(zip).digest('hex')}`) {
      throw refusal(400, { code: 'invalid_argument', msg: 'the size or the hash does not match' })
    }
    artifacts.push({ name, files: unzip(zip) })
    return { body: { ok: true, artifact_id: String(artifacts.length) } }
  }

  return [
    ['POST', `${SERVICE}/CreateArtifact`, create],
    ['PUT', '/blobs/results/(.+)\\.zip', store],
    ['POST', `${SERVICE}/FinalizeArtifact`, finalize],
  ]
}

/** Walks the central directory, since a streamed zip has no sizes in its local headers. */
function unzip(zip) {
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1')
  const files = {}
  let at = zip.readUInt32LE(end + 16)
  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((offset) => zip.readUInt16LE(at + offset))
    const local = zip.readUInt32LE(at + 42)
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28)
    const data = zip.subarray(start, start + zip.readUInt32LE(at + 20))
    const name = zip.toString('utf8', at + 46, at + 46 + nameLength)
    files[name] = (zip.readUInt16LE(at + 10) === 0 ? data : inflateRawSync(data)).toString()
    at += 46 + nameLength + extraLength + commentLength
  }
  return files
}
