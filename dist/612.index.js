export const id = 612;
export const ids = [612,7425];
export const modules = {

/***/ 10612:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59479);
/* harmony import */ var _options_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73512);
/* harmony import */ var _options_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77425);



await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)({
    async start(surroundings) {
        const { env } = surroundings;
        const given = (0,_options_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .readInputs */ .K)(env);
        const { name, artifact } = (0,_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$)(given);
        const { actionsHost } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659), __webpack_require__.e(4854), __webpack_require__.e(5574), __webpack_require__.e(5861), __webpack_require__.e(7782)]).then(__webpack_require__.bind(__webpack_require__, 57782));
        const { run } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(2446), __webpack_require__.e(4854), __webpack_require__.e(5574), __webpack_require__.e(4434), __webpack_require__.e(131), __webpack_require__.e(1927), __webpack_require__.e(6922), __webpack_require__.e(1006), __webpack_require__.e(8624), __webpack_require__.e(1247)]).then(__webpack_require__.bind(__webpack_require__, 81247));
        return run({ ...surroundings, given, host: actionsHost({ env, name, artifact }) });
    },
    async complain(text) {
        const core = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659)]).then(__webpack_require__.bind(__webpack_require__, 91659));
        core.error(text, { title: 'deep-review' });
    },
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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


/***/ })

};
