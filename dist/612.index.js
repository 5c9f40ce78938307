export const id = 612;
export const ids = [612];
export const modules = {

/***/ 10612:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59479);
/* harmony import */ var _options_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73512);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17012);



await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)({
    async start(surroundings) {
        const { env } = surroundings;
        const given = (0,_options_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .readInputs */ .K)(env);
        const { name, artifact } = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$i)(given);
        const { actionsHost } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659), __webpack_require__.e(3180), __webpack_require__.e(95), __webpack_require__.e(7054), __webpack_require__.e(8900)]).then(__webpack_require__.bind(__webpack_require__, 68900));
        const invocation = { ...surroundings, given, host: actionsHost({ env, name, artifact }) };
        const trigger = await (await __webpack_require__.e(/* import() */ 8628).then(__webpack_require__.bind(__webpack_require__, 28628))).githubTrigger(env);
        if (trigger) {
            const { asksForReview, respondCommand } = await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(6450), __webpack_require__.e(7527), __webpack_require__.e(4698)]).then(__webpack_require__.bind(__webpack_require__, 64698));
            if (!asksForReview(invocation, trigger))
                return respondCommand(invocation, trigger);
        }
        return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(3292), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(6450), __webpack_require__.e(2709), __webpack_require__.e(7527), __webpack_require__.e(2209), __webpack_require__.e(3155), __webpack_require__.e(6737)]).then(__webpack_require__.bind(__webpack_require__, 33155))).reviewCommand(invocation);
    },
    async complain(text) {
        const core = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659)]).then(__webpack_require__.bind(__webpack_require__, 91659));
        core.error(text, { title: 'deep-review' });
    },
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
