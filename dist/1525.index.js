export const id = 1525;
export const ids = [1525,7425];
export const modules = {

/***/ 48223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   announcingStart: () => (/* binding */ announcingStart),
/* harmony export */   backgroundCommand: () => (/* binding */ backgroundCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _wiring_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1927);






/** The longest wait for the review to pin its target. A slow fetch goes on after we have returned. */
const START_MS = 10_000;
const STARTED = 'deep-review:started';
/**
 * Runs the command line `argv` again in a process of its own. It waits only until the target is pinned, so that a
 * set-up error still reaches the terminal, and so that edits made after it returns are not part of the review.
 */
async function backgroundCommand(invocation, argv) {
    // Not under `out`, which must stay as it is until the review knows that it can start.
    const log = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), `deep-review-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}.log`);
    const child = detach(invocation, argv, log);
    const code = await startOf(child);
    if (code !== undefined) {
        process.stderr.write((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(log));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(log);
        return code;
    }
    const lines = [
        `The review goes on in the background, as process ${child.pid}.`,
        `  Verdict:  ${(0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_wiring_records_js__WEBPACK_IMPORTED_MODULE_5__/* .outOf */ .G)(invocation), 'review.md')}`,
        `  Progress: ${log}`,
    ];
    process.stdout.write(`${lines.join('\n')}\n`);
    return 0;
}
/** In a review that `backgroundCommand` started, tells it when the target is pinned. Elsewhere it changes nothing. */
function announcingStart(host) {
    if (!process.send)
        return host;
    return {
        ...host,
        progress(event) {
            if (event.type === 'run' && event.status === 'started' && process.connected)
                process.send?.(STARTED, () => { });
            host.progress(event);
        },
    };
}
function detach({ cwd, env, target }, argv, log) {
    const output = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(log, 'ax', 0o600);
    const args = [...process.execArgv, ...argv.filter((arg) => arg.toLowerCase() !== '--background')];
    const input = target === '-' ? 'inherit' : 'ignore';
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, args, {
            cwd,
            env,
            detached: true,
            windowsHide: true,
            stdio: [input, output, output, 'ipc'],
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync)(output);
    }
}
/** The child's exit code if it ended before it began to review, and otherwise undefined. */
function startOf(child) {
    return new Promise((settle, reject) => {
        setTimeout(() => settle(undefined), START_MS);
        child.once('message', () => settle(undefined));
        child.once('exit', (code) => settle(code ?? 3));
        child.once('error', reject);
    });
}


/***/ }),

/***/ 77425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ resolveOptions)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21818);


/** What the operator gave beats the config file, which beats the defaults. */
function resolveOptions(given, config = {}) {
    const set = [...Object.entries(config), ...Object.entries(given)].filter(([, value]) => value !== undefined);
    const options = { ..._schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY.parse({}), ...Object.fromEntries(set) };
    if (options.fix && !options.reproduce) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The fix loop checks its work with reproducers, and `reproduce` is off.', 'Turn `reproduce` on, or `fix` off.');
    }
    return options;
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports string, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
