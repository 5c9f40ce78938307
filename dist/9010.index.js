export const id = 9010;
export const ids = [9010];
export const modules = {

/***/ 69010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpText: () => (/* binding */ helpText)
/* harmony export */ });
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34860);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17012);


const WIDTH = 100;
const INDENT = 30;
const OPENING = `deep-review reviews a change with a language model, and proves each blocking bug by running a test
(a "reproducer") in a sandbox. A review never changes your work tree, your index or your branches.

Set ANTHROPIC_API_KEY, go to a git repository, and run one of these:

  deep-review                    this branch against its base; with no commits ahead,
                                 your uncommitted work
  deep-review --staged           what you are about to commit
  deep-review 42 --comment       pull request 42, and post the verdict there
  deep-review plan               what a review would read and cost; needs no key

Usage:
  deep-review [TARGET] [options]    review. TARGET is a pull or merge request (URL or number), a
                                    ref, a commit, a .diff or .patch file (- for stdin), or a path
  deep-review plan [TARGET]         show the files, reviewers ("lenses") and estimated cost
  deep-review replay REVIEW [ID]    run stored reproducers on your work tree; exit 1 if one fails
  deep-review publish REVIEW        post a stored review
  deep-review pending submit|request-changes|drop PR
                                    submit or delete the draft that --inline pending left
  deep-review merge REVIEW...       join the results of --shard jobs into one verdict
  deep-review init [SOURCE]         write the workflow and the config. SOURCE is the repository
                                    that you take deep-review from, as OWNER/NAME[@REF]
  deep-review respond [PR]          answer the commands that wait in a pull request's comments
  deep-review stats [--json]        what became of the findings on recent pull requests
  deep-review learn                 print a patch for REVIEW.md, drawn from dismissals
  deep-review doctor                check git, key, endpoint, token and sandbox
  deep-review doctor --run          run your project's own tests in the sandbox

  REVIEW is a review.json, or the folder that holds one, such as .deep-review.

Switches:
  --staged                    Review the index.
  --working-tree              Review uncommitted work, untracked files too.
  --repo                      Review the whole repository.
  --background                Return at once, and say where the verdict will appear.
  --json                      Print review.json alone on standard output.
  --light, --serial           Short for --depth light and --depth serial.
  --coderabbit, --codex       Add that tool to --reviewers.
  -h, --help, --version`;
const CLOSING = `A switch is turned off by --no-NAME. Each option is also read from a variable, like
DEEP_REVIEW_FAIL_ON, and those without a * from .deep-review.yml on the base branch.

Exit codes:
  0  passed or skipped              2  bad usage, options or repository; nothing was spent
  1  a finding matches --fail-on    3  the review is not complete`;
function helpText() {
    const flags = _catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS */ .lw.filter((option) => option.owner !== 'secret');
    const groups = Object.keys(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUPS */ .fd).map((group) => [`${group}:`, ...flags.filter((option) => option.group === group).map(describeFlag)].join('\n'));
    const secrets = _catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS */ .lw.filter((option) => option.owner === 'secret').map((it) => row(it.usualVariable, it.about));
    return `${[OPENING, ...groups, ['Secrets, which are never flags:', ...secrets].join('\n'), CLOSING].join('\n\n')}\n`;
}
function describeFlag(option) {
    const placeholder = option.kind === 'boolean' ? '' : ` ${option.kind === 'number' ? 'N' : option.kind.toUpperCase()}`;
    const flag = `--${option.default === 'true' ? '[no-]' : ''}${option.name}${placeholder}`;
    const choices = option.choices ? ` One of ${option.choices.join(', ')}.` : '';
    const fallback = option.default ?? option.unset;
    const byDefault = fallback && fallback !== 'false' ? ` Default: ${fallback}.` : '';
    return row(flag + (option.owner === 'operator' ? ' *' : ''), option.about + choices + byDefault);
}
function row(term, meaning) {
    const lines = meaning.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, 'g')) ?? [];
    return `  ${term} `.padEnd(INDENT) + lines.join(`\n${' '.repeat(INDENT)}`);
}


/***/ })

};
