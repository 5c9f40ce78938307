export const id = 3207;
export const ids = [3207];
export const modules = {

/***/ 63207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSecrets: () => (/* binding */ openSecrets),
/* harmony export */   redacted: () => (/* binding */ redacted)
/* harmony export */ });
const MASK = '[REDACTED]';
const SHORTEST_SECRET = 8;
/** A local model server takes any key, so people give it a word. Masking that word would garble the review. */
const PLAIN_WORD = /^[a-z]{1,12}$/i;
function openSecrets(known) {
    const forms = new Set(known.flatMap(formsOf));
    return {
        async scan(path, text) {
            const secrets = await findSecrets(path, text);
            for (const form of secrets.flatMap(({ value }) => formsOf(value)))
                forms.add(form);
            return secrets;
        },
        redact: (text) => masked(text, forms),
        async mask(text) {
            const found = await findSecrets('output.txt', text);
            return masked(text, new Set([...forms, ...found.flatMap(({ value }) => formsOf(value))]));
        },
    };
}
/** The first lets a comment in the change switch the scan off. The second reads `.p12` files from the work tree. */
const LEFT_OUT = /-(filter-comments|gcp)$/;
/** With access key ids on, the AWS rule also reports ids of accounts, users and roles, which are no credentials. */
const AWS_CREDENTIAL_ID = /^(AKIA|ASIA)/;
/**
 * Runs the rules of secretlint's recommended preset. They are called directly because secretlint's own engine keeps
 * a profile of every file and searches it for each new one, which takes time quadratic in the number of files.
 */
async function findSecrets(path, text) {
    const preset = await __webpack_require__.e(/* import() */ 1577).then(__webpack_require__.bind(__webpack_require__, 31577));
    const rules = preset.rules.filter((rule) => !LEFT_OUT.test(rule.meta.id));
    const found = [];
    for (const rule of rules) {
        const report = (report) => {
            const value = valueOf(report, text);
            if (report.message.id.startsWith('AWSAcc') && !AWS_CREDENTIAL_ID.test(value))
                return;
            found.push({ index: report.range[0], rule: rule.meta.id.replace(/^.*-rule-/, ''), value });
        };
        const context = { createTranslator: () => (id, data) => ({ id, data }), report };
        await rule.create(context, { enableIDScanRule: true }).file({ content: text, filePath: path, ext: '' });
    }
    let line = 1;
    let counted = 0;
    return found
        .sort((a, b) => a.index - b.index)
        .map(({ index, rule, value }) => {
        line += text.slice(counted, index).split('\n').length - 1;
        counted = index;
        return { line, rule, value };
    });
}
/** Some rules report a range that begins at the variable's name and ends inside the secret; their data is right. */
function valueOf({ message, range }, text) {
    const [start, end] = range;
    const data = Object.values(message.data ?? {}).filter((value) => typeof value === 'string');
    const value = data.find((candidate) => candidate.length === end - start) ?? text.slice(start, end);
    return value.trim();
}
/** Every shape in which a secret may turn up in a quote, a log or a request. */
function formsOf(secret) {
    const value = secret.trim();
    const lines = value.split(/\r?\n|\\n/).map((line) => line.trim());
    const password = /^[\w+:]+:\/\/[^:/\s]*:([^@/\s]+)@/.exec(value)?.[1] ?? '';
    const wholes = [value, password].filter(isSecret);
    const encoded = wholes.flatMap((whole) => [
        JSON.stringify(whole).slice(1, -1),
        encodeURIComponent(Buffer.from(whole).toString()),
        ...base64Forms(whole),
    ]);
    return [...wholes, ...encoded, ...lines.filter((line) => isSecret(line) && !line.startsWith('-----'))];
}
function isSecret(value) {
    return value.length >= SHORTEST_SECRET && !PLAIN_WORD.test(value);
}
/** Inside longer text, such as `user:token`, a secret encodes in one of three ways, by its offset. */
function base64Forms(value) {
    const bytes = Buffer.from(value);
    const cores = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)));
    return [bytes, ...cores].flatMap((part) => [part.toString('base64'), part.toString('base64url')]);
}
/** All matches are found before any is masked, so that two secrets that overlap leave no part of either. */
function masked(text, forms) {
    const spans = [];
    for (const form of forms) {
        for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1))
            spans.push([at, at + form.length]);
    }
    let result = '';
    let end = 0;
    for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
        if (from >= end)
            result += text.slice(end, from) + MASK;
        end = Math.max(end, to);
    }
    return result + text.slice(end);
}
/** These hold our own fixed words. A change could declare one of them a secret in order to garble the verdict. */
const FIXED_WORDS = new Set('disposition status dropReason origin severity ruling sandbox id type at range test revision of'.split(' '));
/** A copy of `value` with every string in it redacted. A reproducer that this would alter is left out instead. */
function redacted(value, secrets) {
    const redact = (key, each) => {
        if (key === 'reproducer' && each)
            return holdsSecret({ ...each, expected: '' }) ? undefined : each;
        return typeof each === 'string' && !FIXED_WORDS.has(key) ? secrets.redact(each) : each;
    };
    const holdsSecret = (part) => JSON.stringify(part, redact) !== JSON.stringify(part);
    return JSON.parse(JSON.stringify(value, redact));
}


/***/ })

};
