export const id = 7425;
export const ids = [7425];
export const modules = {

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
