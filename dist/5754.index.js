export const id = 5754;
export const ids = [5754];
export const modules = {

/***/ 55094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ credentialsAmong),
  N: () => (/* binding */ findMatches)
});

;// CONCATENATED MODULE: ./build/secrets/placeholders.js
/** Tells a value that a machine drew from one that a person typed to stand in for it. */
const SEPARATORS = /[-_./: ]+/;
const PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|./g;
const REPEATS = /(.)\1{3,}|(..)\2{3,}/g;
const SHORTEST_SEQUENCE = 4;
const LONGEST_WORD = 14;
const LEAST_NOISE = 6;
/** Whether a token of a vendor's shape is only words and filler, such as `xoxb-your-token`, and so hides nothing. */
function isBlank(value) {
    return noiseIn(value) < LEAST_NOISE;
}
/** Whether enough of a value is noise that it cannot also be a name in the code. */
function isRandom(value) {
    return value.length >= 8 && noiseIn(value) >= Math.max(LEAST_NOISE, 0.4 * value.length);
}
/** What a password policy asks of a person. */
function isMixed(value) {
    return value.length >= 8 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value));
}
/** How many characters are left without words, separators, repeats and sequences. */
function noiseIn(value) {
    const segments = withoutSequences(value.replace(REPEATS, ' ')).split(SEPARATORS);
    const pieces = segments.flatMap((segment) => /^([a-z]{0,4}|[A-Z]{0,8}|[a-z]{1,3}\d\d?)$/.test(segment) ? [] : (segment.match(PIECES) ?? []));
    return pieces.filter((piece) => !isWord(piece)).join('').length;
}
function isWord(piece) {
    if (!/^[A-Za-z][a-z]{2,}$/.test(piece) || piece.length > LONGEST_WORD)
        return false;
    return 5 * piece.replace(/[^aeiouy]/gi, '').length >= piece.length && !/[^aeiouy]{5}/i.test(piece);
}
/** Blanks out `abcd` and `7890`, and two such runs in turn, as in `a1b2c3d4`. */
function withoutSequences(value) {
    const characters = value.split('');
    const follows = (at, stride) => {
        const pair = `${value[at - stride]}${value[at]}`.toLowerCase();
        return pair === '90' || pair.charCodeAt(1) - pair.charCodeAt(0) === 1;
    };
    for (const stride of [1, 2]) {
        for (let at = stride, length = stride; at < value.length; at++) {
            length = follows(at, stride) ? length + 1 : stride;
            if (length >= SHORTEST_SEQUENCE * stride)
                characters.fill(' ', at + 1 - SHORTEST_SEQUENCE * stride, at + 1);
        }
    }
    return characters.join('');
}
/** In one case each, since a long random token would otherwise spell one of them too often. */
const TELLTALES = 'example sample dummy fake placeholder changeme redacted replace your test mock invalid xxxxx'
    .split(' ')
    .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)]);
/** Parts of keys that vendors publish: GitHub's and Telegram's samples, and those of Azure's two emulators. */
const PUBLISHED = ['16C7e42F292c6912', 'AAHdqTcvCH1vGWJx', 'Eby8vdM02xNOcqFl', 'C2y6yDjf5/R+ob0N'];
/** Whether a token says of itself that it is an example. */
function isExample(value) {
    return [...TELLTALES, ...PUBLISHED].some((part) => value.includes(part));
}
/** `${NAME}`, `$NAME`, `{name}`, `<password>`, `[password]`, `%NAME%`, `%s`, `***` and their like. */
const REFERENCE = /[$#]\{|\$\(|^\$env:|%\(|\{[\w .-]*\}|\{\{|^<.*>$|^\[.*\]$|^[$:@][a-z_]+\d*$|^%\w+%$|^%[sv]$|^[*.x…•]+$/i;
const USUAL_WORDS = new RegExp(('password passwd pass pwd secret postgres mysql mongo redis rabbit guest admin root user name changeme changeit ' +
    'change example sample dummy fake placeholder replace your super strong secure test demo local dev here token ' +
    'key foo bar my db')
    .replaceAll(' ', '|')
    .replace(/[aeios]/g, (letter) => `[${letter}${{ a: '4@', e: '3', i: '1', o: '0', s: '5$' }[letter]}]`), 'gi');
/** Whether a password is a variable, or is mostly the words that stand in for one, such as `changeme` or `P@ssw0rd1`. */
function isStandIn(password) {
    if (REFERENCE.test(password))
        return true;
    const rest = password.replace(USUAL_WORDS, '');
    return rest !== password && rest.replace(/[\W_]|\d{1,6}\W*$/g, '').length <= password.length / 4;
}

;// CONCATENATED MODULE: ./build/secrets/keys.js

const BEGIN = /-----BEGIN[ A-Z\d]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** An RSA key of 16,384 bits fits, indented. */
const LONGEST_BLOCK = 20_000;
/** Room for indentation, or for the headers of an encrypted key. Code that only names the markers has wider gaps. */
const LONGEST_GAP = 200;
const FULL_LINE = /[A-Za-z\d+/]{40,}={0,2}/g;
/** The short last line, between the quotes of a string or the line numbers of a listing. */
const LAST_LINE = /^[^A-Za-z]*?(?<![A-Za-z\d+/])((?!\d+\+?\s)[A-Za-z\d+/]{2,39}={0,2})/d;
/** An Ed25519 key, the shortest, has this many characters. */
const SHORTEST_KEY = 64;
/** Private keys in PEM, of any algorithm, as a file or as a string in code or JSON. */
function findKeys(text) {
    const starts = Array.from(text.matchAll(BEGIN), (header) => header.index + header[0].length);
    return starts.flatMap((start, index) => {
        const after = text.slice(start, Math.min(start + LONGEST_BLOCK, starts[index + 1] ?? Infinity));
        const end = after.indexOf('-----END');
        const body = end < 0 ? after : after.slice(0, end);
        const { lines, reachesEnd } = linesOf(body);
        const value = lines.map((span) => body.slice(...span)).join('');
        if (!isRandom(value))
            return [];
        const isWhole = end >= 0 && reachesEnd && value.length >= SHORTEST_KEY && !/\.\.\.|…/.test(body);
        const spans = lines.map(([from, to]) => [start + from, start + to]);
        return [{ rule: 'privatekey', value, start, spans, grade: isWhole ? 'credential' : 'weak' }];
    });
}
/** The lines of base64 that follow one another from the start of `body`. */
function linesOf(body) {
    const lines = [];
    let end = 0;
    for (const { index, 0: line } of body.matchAll(FULL_LINE)) {
        if (index - end > LONGEST_GAP)
            break;
        end = index + line.length;
        lines.push([index, end]);
    }
    const reachesEnd = lines.length > 0 && body.length - end <= LONGEST_GAP;
    const last = reachesEnd && LAST_LINE.exec(body.slice(end))?.indices?.[1];
    return { lines: last ? [...lines, [end + last[0], end + last[1]]] : lines, reachesEnd };
}

;// CONCATENATED MODULE: ./build/secrets/match.js

function matchAt(start, value, rule, grade) {
    return { rule, value, start, spans: [[start, start + value.length]], grade };
}
/** A token of a vendor's shape. A `harmless` one is meant to be published, or opens nothing. */
function tokenAt(start, value, rule, harmless = false) {
    if (isBlank(value))
        return isMixed(value) ? [matchAt(start, value, rule, 'weak')] : [];
    return [matchAt(start, value, rule, isExample(value) ? 'weak' : harmless ? 'random' : 'credential')];
}

;// CONCATENATED MODULE: ./build/secrets/passwords.js


/** Values that only their place gives away. */
function findPasswords(text) {
    return [...inConnections(text), ...afterNames(text), ...nearHints(text), ...inHeaders(text)];
}
const CONNECTIONS = [
    // A URL of any scheme. Neither a port before a query nor an image's tag is a password.
    /:\/\/[^\s:/"'`\\]{0,100}:(?!\d+[?#,])(?<password>[^\s/"'`\\]{1,200})@(?!sha256:)(?<host>[\w.-]{0,200})/dg,
    // ADO.NET and JDBC.
    /\b(?:(?:Server|Data Source|Host)=(?:tcp:)?|jdbc:\w{1,20}:\/\/)(?<host>[\w.-]{1,200})[^\n"']{0,300}?[;?&] ?(?:Password|Pwd)=(?<password>[^\s;&"'`\\<]{1,200})/dgi,
    /\b(?:Password|Pwd)=(?<password>[^\s;&"'`\\<]{1,200});[^\n"']{0,300}?\b(?:Server|Data Source|Host)=(?:tcp:)?(?<host>[\w.-]{1,200})/dgi,
];
/** This machine, the names and addresses that are reserved for examples, and the words that stand in for a host. */
const NO_HOST = /^(127\.|0\.0\.0\.0$|192\.0\.2\.|198\.51\.100\.|203\.0\.113\.|host(name)?$|$)|(^|\.)(localhost|example(\.\w+){0,2}|(foo|bar)\.\w+|test|invalid|docker\.internal)$|123456|(^|\.)(your|my)-?(host|domain|server|company)/i;
const LONG_PASSWORD = 16;
function inConnections(text) {
    return CONNECTIONS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(({ groups = {}, indices }) => {
        const { password = '', host = '' } = groups;
        const plain = password.replace(/%([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
        if (isStandIn(password) || isStandIn(plain))
            return [];
        return [matchAt(indices?.groups?.password?.[0] ?? 0, password, 'password', gradeOf(plain, host))];
    });
}
/** A host with no dot is a container beside the application, and mostly a developer's own. */
function gradeOf(password, host) {
    if (isExample(password))
        return 'weak';
    const random = isRandom(password);
    const strong = host.includes('.') ? random || isMixed(password) : random && password.length >= LONG_PASSWORD;
    if (strong && !NO_HOST.test(host))
        return 'credential';
    return random ? 'random' : 'weak';
}
const ASSIGNMENT = /(?<name>secret|token|passw(?:or)?d|pwd|passphrase|credential|auth(?!or(?!iz))|(?:api|access|private|account|signing|encryption|master|license|app)[_-]?key|_key)[\w-]{0,20}\\?["']?\]?(?:[ \t]{0,20}(?::=|=>|(?:: ?\w{1,10} ?)?=|:)[ \t]{0,20}|>)(?<quote>\\?["'`])?(?<value>[^\s"'`\\,;<>(){}[\]]{8,4000})(?<call>[([])?/dgi;
const EXPRESSION = /^[!&*$]?[A-Za-z_][\w$]{0,23}(\??(\.|->|::)[\w$]{1,24})+$|^\w+:\/\//;
/** Three or more words in camel case. */
const IDENTIFIER = /^[a-z]{3,}\d{0,3}([A-Z][a-z]+\d{0,3}){2,}(V\d)?$/;
/** A value that is given to a name such as `api_key`. Too many of these are harmless for any to block. */
function afterNames(text) {
    return [...text.matchAll(ASSIGNMENT)].flatMap(({ groups = {}, indices }) => {
        const { name = '', quote, value = '', call } = groups;
        const isCode = EXPRESSION.test(value) ||
            (!quote && call !== undefined) ||
            ((!/^p/i.test(name) || !quote) && IDENTIFIER.test(value));
        if (isCode || isStandIn(value) || !(/\d/.test(value) || (quote && value.length >= LONG_PASSWORD)))
            return [];
        const random = isRandom(value) && /[a-z]/i.test(value);
        if (!random && !(/^p|^secret/i.test(name) && isMixed(value)))
            return [];
        const grade = random && value.length >= LONG_PASSWORD && !isExample(value) ? 'random' : 'weak';
        return [matchAt(indices?.groups?.value?.[0] ?? 0, value, 'assignment', grade)];
    });
}
const LONG_WORD = /(?<![\w+/])[\w+/!#$%^&*()-]{20,8000}={0,2}/g;
const HINT = /secret|token|pass|pwd|credential|\bkey\b|[_.]key|\s-u\s|:\/\/[\w.-]+:$/i;
const HINT_REACH = 60;
/** Every language and tool has its own way to hand over a password, but it is a long random word after a telling one. */
function nearHints(text) {
    return [...text.matchAll(LONG_WORD)].flatMap(({ index, 0: value }) => {
        const end = index + value.length;
        const isTold = HINT.test(text.slice(Math.max(0, index - HINT_REACH), index)) || text.startsWith('@tcp(', end);
        const isCode = /^sha\d+-|\(\)|^[\w$]+\([\w$]*\)?$|^\$[({]/.test(value);
        if (!isTold || isCode || !isMixed(value) || !isRandom(value) || isExample(value))
            return [];
        return [matchAt(index, value, 'assignment', 'random')];
    });
}
/** A bearer token, basic authentication, a signed URL, a token in place of a URL's user, and a JSON Web Token. */
const HEADER = /(?<=\b(?:Bearer|Basic) |[?&](?:sig|Signature|X-Amz-Signature)=)[\w.~+/=%-]{16,4000}|(?<=:\/\/)[\w-]{20,200}(?=@)|(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,2000}/g;
function inHeaders(text) {
    const found = [...text.matchAll(HEADER)].filter(([value]) => isRandom(value));
    return found.map(({ index, 0: value }) => matchAt(index, value, 'header', 'weak'));
}

// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
;// CONCATENATED MODULE: ./build/secrets/tokens.js


/** Tokens that their vendor's shape gives away. */
function findTokens(text) {
    const matches = [];
    const isFirebase = FIREBASE_CONFIG.test(text);
    const { lines, offsetOf } = linesWithLongWords(text);
    if (lines === '')
        return [];
    for (const { rule, start, value } of [...byPreset(lines), ...byOwnRules(lines)]) {
        const harmless = HARMLESS.test(value) ||
            (rule === 'google' && isFirebase && value.startsWith('AIza')) ||
            lines.endsWith('X-Amz-Credential=', start);
        matches.push(...tokenAt(offsetOf(start), value, rule, harmless));
    }
    return matches;
}
/** Stripe's test mode moves no money. AWS's ids of users, roles and groups are no keys. */
const HARMLESS = /^([sr]k_test_|(?!AKIA|ASIA)A[A-Z\d]{19}$)/;
/** Firebase's key names a project, and ships in every copy of the app. */
const FIREBASE_CONFIG = /\.firebaseapp\.com|messagingSenderId|mobilesdk_app_id|GOOGLE_APP_ID|google_app_id/;
/** Every token holds such a word and most lines of code do not, so the rules are spared most of a file. */
const tokens_LONG_WORD = /[\w+/=.-]{20}/;
function linesWithLongWords(text) {
    const kept = [];
    const starts = [];
    let [here, there] = [0, 0];
    for (const line of text.split('\n')) {
        if (tokens_LONG_WORD.test(line)) {
            kept.push(line);
            starts.push({ here, there });
            here += line.length + 1;
        }
        there += line.length + 1;
    }
    const offsetOf = (index) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle]?.here ?? 0) <= index)
                low = middle;
            else
                high = middle;
        }
        const { here = 0, there = 0 } = starts[low] ?? {};
        return there + index - here;
    };
    return { lines: kept.join('\n'), offsetOf };
}
/** The first is no scanner, and the second reads the work tree. `passwords.ts` and `keys.ts` take in more than the rest. */
const LEFT_OUT = /-(filter-comments|gcp|basicauth|database-connection-string|privatekey)$/;
const PRESET = secretlint_rule_preset_recommend_module/* rules */.a.filter((rule) => !LEFT_OUT.test(rule.meta.id));
/**
 * Runs the rules of secretlint's recommended preset. They are called directly because secretlint's own engine is
 * asynchronous, and keeps a profile of every file, which takes time quadratic in the number of files.
 */
function byPreset(content) {
    const found = [];
    for (const rule of PRESET) {
        const report = ({ message, range: [start, end] }) => {
            if (message.id === 'AWSAccountID')
                return;
            // Some rules report a range that begins at the variable's name, or a value that runs to the end of the line.
            const data = Object.values(message.data ?? {}).filter((each) => typeof each === 'string');
            const reported = data.find((each) => each.length === end - start) ?? content.slice(start, end);
            const [value = ''] = /[^\s"'`\\]+/.exec(reported) ?? [];
            found.push({ rule: rule.meta.id.replace(/^.*-rule-/, ''), start: content.indexOf(value, start), value });
        };
        const context = { createTranslator: () => (id, data) => ({ id, data }), report };
        // Under this name npm's rule knows `_authToken=`, which Dockerfiles and workflows write too.
        rule.create(context, { enableIDScanRule: true }).file({ content, filePath: '.npmrc', ext: '' });
    }
    return found;
}
/** Common kinds that the preset lacks, or knows only in part. A row goes when the preset gains it. */
const OWN_RULES = {
    age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
    anthropic: /sk-ant-[a-z]{3,5}\d\d-[\w-]{80,200}/,
    atlassian: /ATATT3[\w=-]{180,200}/,
    azure: /(?<=(?:Account|SharedAccess)Key=)[A-Za-z\d+/]{43,86}==?|[\w~.]{3}\dQ~[\w~.-]{31,34}/,
    digitalocean: /do[opr]_v1_[a-f\d]{64}/,
    discord: /(?<=discord(?:app)?\.com\/api\/webhooks\/)\d{17,20}\/[\w-]{60,80}/,
    doppler: /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,44}/,
    github: /[a-f\d]{40}(?=:x-oauth-basic@)/,
    gitlab: /gl(?:dt|rt|ptt|oas|agent|cbt)-[\w-]{20,128}/,
    google: /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{60,400}/,
    heroku: /HRKU-[\w-]{36,64}/,
    mailchimp: /[a-f\d]{32}-us\d\d?/,
    newrelic: /NRAK-[A-Z\d]{27}/,
    openrouter: /sk-or-v1-[a-f\d]{64}/,
    perplexity: /pplx-[A-Za-z\d]{48}/,
    planetscale: /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/,
    postman: /PMAK-[a-f\d]{24}-[a-f\d]{34}/,
    pulumi: /pul-[a-f\d]{40}/,
    pypi: /pypi-AgEIcHlwaS5vcmc[\w-]{50,1000}/,
    rubygems: /rubygems_[a-f\d]{48}/,
    sendgrid: /SG\.[\w-]{22}\.[\w-]{43}/,
    sentry: /sntryu_[a-f\d]{64}|sntrys_eyJ[\w+/=]{60,400}/,
    square: /sq0(?:atp|csp)-[\w-]{22,43}/,
    stripe: /whsec_[A-Za-z\d]{32,64}/,
    supabase: /sbp_[a-f\d]{40}|sb_secret_[\w-]{31}/,
    telegram: /(?:bot)?\d{8,10}:AA[\w-]{33}/,
    terraform: /[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/,
    twilio: /SK[a-f\d]{32}/,
};
/** A token is a word of its own, and no stretch of a longer one, such as an encoded image. */
const OWN_PATTERNS = Object.entries(OWN_RULES).map(([rule, { source }]) => [rule, new RegExp(`(?<![\\w+-])(?:${source})(?![\\w+-])`, 'g')]);
function byOwnRules(text) {
    return OWN_PATTERNS.flatMap(([rule, pattern]) => Array.from(text.matchAll(pattern), ({ index, 0: value }) => ({ rule, start: index, value })));
}

;// CONCATENATED MODULE: ./build/secrets/scan.js



/** In a string, the letter of `\n` would join the word after it. Spaces of the same length keep every offset. */
const ESCAPED_SPACE = /\\{1,4}[nrt]/g;
/** All in `text` that may be a secret, in order. It takes time in proportion to the text. */
function findMatches(text) {
    const plain = text.replace(ESCAPED_SPACE, (escape) => ' '.repeat(escape.length));
    const matches = [...findTokens(plain), ...findKeys(plain), ...findPasswords(plain)];
    return matches.sort((a, b) => a.start - b.start);
}
const PROBE_CHARACTERS = 24;
/** The matches that are sure enough to fail a job. Where two rules claim the same text, the first has it. */
function credentialsAmong(matches, text) {
    const secrets = [];
    let line = 1;
    let lineEnd = text.indexOf('\n');
    let taken = 0;
    const lineAt = (offset) => {
        for (; lineEnd >= 0 && lineEnd < offset; line++)
            lineEnd = text.indexOf('\n', lineEnd + 1);
        return line;
    };
    for (const { rule, value, start, spans, grade } of matches) {
        if (grade !== 'credential' || start < taken)
            continue;
        taken = spans.at(-1)?.[1] ?? 0;
        const probe = text.slice(...(spans.at(-2) ?? spans[0] ?? [0, 0])).slice(-PROBE_CHARACTERS);
        secrets.push({ rule, value, probe, line: lineAt(start), lastLine: lineAt(taken) });
    }
    return secrets;
}


/***/ }),

/***/ 25754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MASK: () => (/* binding */ MASK),
  openSecrets: () => (/* binding */ openSecrets),
  redacted: () => (/* binding */ redacted),
  redactedPatch: () => (/* binding */ redactedPatch)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/secrets/scan.js + 5 modules
var scan = __webpack_require__(55094);
;// CONCATENATED MODULE: ./build/secrets/values.js
const SHORTEST_SECRET = 8;
/** A local model server takes any key, so people give it a word. Masking that word would garble the review. */
const PLAIN_WORD = /^[a-z]{1,12}$/i;
function openValues() {
    const forms = new Set();
    const lengthsByStart = new Map();
    return {
        add(secret) {
            if (forms.has(secret))
                return;
            for (const form of formsOf(secret)) {
                const start = hashAt(form, 0);
                forms.add(form);
                lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set()).add(form.length));
            }
        },
        find(text) {
            const spans = [];
            for (let at = 0; forms.size > 0 && at + SHORTEST_SECRET <= text.length; at++) {
                const lengths = lengthsByStart.get(hashAt(text, at));
                if (!lengths)
                    continue;
                for (const length of lengths)
                    if (forms.has(text.slice(at, at + length)))
                        spans.push([at, at + length]);
            }
            return spans;
        },
    };
}
function hashAt(text, start) {
    let hash = 0;
    for (let at = start; at < start + SHORTEST_SECRET; at++)
        hash = (hash * 131 + text.charCodeAt(at)) & 0x3fffffff;
    return hash;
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
    const parts = lines.filter((line) => isSecret(line) && !line.startsWith('-----'));
    return [...wholes, ...encoded, ...parts].filter((form) => form.length >= SHORTEST_SECRET);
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

;// CONCATENATED MODULE: ./build/secrets/secrets.js



const MASK = '[REDACTED]';
/** A line that was cut inside a token still gives it away by this many of its characters. */
const OPENING = 16;
const LAST_WORD = /(?<![\w+/.-])[\w+/.-]{16,}$/gm;
function openSecrets(known) {
    const values = openValues();
    const openings = new Set();
    const learnt = new Map();
    for (const value of known)
        values.add(value);
    function learn(text) {
        const matches = (0,scan/* findMatches */.N)(text);
        for (const { value, spans, grade } of matches) {
            if (grade === 'weak')
                continue;
            for (const span of spans)
                values.add(text.slice(...span));
            if (grade === 'credential')
                openings.add(value.slice(0, OPENING));
        }
        return matches;
    }
    function cutTokens(text) {
        const words = openings.size > 0 ? [...text.matchAll(LAST_WORD)] : [];
        const cut = words.filter(([word]) => openings.has(word.slice(0, OPENING)));
        return cut.map(({ index, 0: word }) => [index, index + word.length]);
    }
    return {
        learn(text) {
            const key = (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64');
            const matches = learnt.get(key) ?? learn(text);
            learnt.set(key, matches);
            return matches;
        },
        redact: (text) => masked(text, [...values.find(text), ...cutTokens(text), ...(0,scan/* findMatches */.N)(text).flatMap((match) => match.spans)]),
        holds: (text) => values.find(text).length > 0,
    };
}
/** All spans are found before any is masked, so that two secrets that overlap leave no part of either. */
function masked(text, spans) {
    let result = '';
    let end = 0;
    for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
        if (from >= end)
            result += text.slice(end, from) + MASK;
        if (to > end)
            result += text.slice(Math.max(from, end), to).replace(/[^\n]+/g, '');
        end = Math.max(end, to);
    }
    return result + text.slice(end);
}
/** These hold our own fixed words and ids. A change could declare one of them a secret in order to garble the verdict. */
const FIXED_WORDS = new Set(('disposition status dropReason origin severity ruling sandbox id type at range test revision of head mergeBase ' +
    'fingerprint onlyIn').split(' '));
/**
 * A copy of `value` with every string in it redacted. A reproducer must run again byte for byte, so it keeps its own
 * dummy tokens, and is left out if it holds a known secret.
 */
function redacted(value, secrets) {
    // A review repeats most of its texts, in its findings and in their facts.
    const done = new Map();
    const copy = (each, key) => {
        if (typeof each === 'string') {
            if (FIXED_WORDS.has(key))
                return each;
            if (key === 'patch')
                return redactedPatch(each, secrets);
            if (!done.has(each))
                done.set(each, secrets.redact(each));
            return done.get(each);
        }
        if (typeof each !== 'object' || each === null)
            return each;
        if (Array.isArray(each))
            return each.map((item) => copy(item, ''));
        if (key === 'reproducer') {
            const { expected, ...runnable } = each;
            const isUnsafe = stringsIn(runnable).some((text) => secrets.holds(text));
            return isUnsafe ? undefined : { ...each, expected: copy(expected, '') };
        }
        return Object.fromEntries(Object.entries(each).map(([name, field]) => [name, copy(field, name)]));
    };
    return JSON.parse(JSON.stringify(copy(value, '')));
}
/** The only new files in the fix loop's patch are reproducers, which keep their dummies here too. */
function redactedPatch(patch, secrets) {
    const isReproducer = (part) => /^diff --git .*\nnew file mode/.test(part) && !secrets.holds(part);
    return patch
        .split(/^(?=diff --git )/m)
        .map((part) => (isReproducer(part) ? part : secrets.redact(part)))
        .join('');
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}


/***/ })

};
