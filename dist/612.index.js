export const id = 612;
export const ids = [612];
export const modules = {

/***/ 10612:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59479);
/* harmony import */ var _options_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73512);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21818);



await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)({
    async start(surroundings) {
        const { env } = surroundings;
        const given = (0,_options_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .readInputs */ .K)(env);
        const { name, artifact } = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$i)(given);
        const { actionsHost } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659), __webpack_require__.e(2085), __webpack_require__.e(95), __webpack_require__.e(217), __webpack_require__.e(8900)]).then(__webpack_require__.bind(__webpack_require__, 68900));
        const { reviewCommand } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(4114), __webpack_require__.e(2085), __webpack_require__.e(95), __webpack_require__.e(1461), __webpack_require__.e(6453), __webpack_require__.e(1661), __webpack_require__.e(3867), __webpack_require__.e(5657), __webpack_require__.e(6025), __webpack_require__.e(6102)]).then(__webpack_require__.bind(__webpack_require__, 86102));
        return reviewCommand({ ...surroundings, given, host: actionsHost({ env, name, artifact }) });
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
