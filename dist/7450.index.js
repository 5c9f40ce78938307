export const id = 7450;
export const ids = [7450];
export const modules = {

/***/ 57450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CLOUDS: () => (/* binding */ CLOUDS)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56762);


/** Each cloud's SDK is loaded only when it is chosen. */
const CLOUDS = { bedrock: openBedrock, vertex: openVertex, foundry: openFoundry };
/** With no key in the environment, the AWS SDK looks for a profile or a role, as it does for any program. */
async function openBedrock(env, transport) {
    const awsRegion = required('Bedrock', env, 'AWS_REGION', 'AWS_DEFAULT_REGION');
    const baseURL = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.ANTHROPIC_BEDROCK_BASE_URL);
    const settings = { ...transport, awsRegion, baseURL, apiKey: (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.AWS_BEARER_TOKEN_BEDROCK) };
    const awsAccessKey = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.AWS_ACCESS_KEY_ID);
    const awsSecretKey = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.AWS_SECRET_ACCESS_KEY);
    const { AnthropicBedrock } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756), __webpack_require__.e(5958)]).then(__webpack_require__.bind(__webpack_require__, 45958));
    if (!awsAccessKey || !awsSecretKey)
        return new AnthropicBedrock(settings);
    const awsSessionToken = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.AWS_SESSION_TOKEN);
    return new AnthropicBedrock({ ...settings, awsAccessKey, awsSecretKey, awsSessionToken });
}
/** With no access token, Google's library looks for Application Default Credentials. */
async function openVertex(env, transport) {
    const region = required('Vertex', env, 'CLOUD_ML_REGION');
    const projectId = required('Vertex', env, 'ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT');
    const baseURL = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.ANTHROPIC_VERTEX_BASE_URL) ?? null;
    const token = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.CLOUDSDK_AUTH_ACCESS_TOKEN);
    // The SDK accepts `accessToken` and never sends it; this is all that it asks of an auth client.
    const fixed = { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${token}` }) };
    const authClient = token ? fixed : undefined;
    const { AnthropicVertex } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756), __webpack_require__.e(2033)]).then(__webpack_require__.bind(__webpack_require__, 82033));
    return new AnthropicVertex({ ...transport, region, projectId, baseURL, authClient });
}
async function openFoundry(env, transport) {
    const baseURL = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.ANTHROPIC_FOUNDRY_BASE_URL) ??
        `https://${required('Foundry', env, 'ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL')}.services.ai.azure.com/anthropic/`;
    const secret = required('Foundry', env, 'ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN');
    const access = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(env.ANTHROPIC_FOUNDRY_API_KEY)
        ? { apiKey: secret }
        : { apiKey: '', azureADTokenProvider: async () => secret };
    const { AnthropicFoundry } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756), __webpack_require__.e(9651)]).then(__webpack_require__.bind(__webpack_require__, 69651));
    return new AnthropicFoundry({ ...transport, baseURL, resource: '', ...access });
}
function required(cloud, env, ...names) {
    const value = (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .firstSet */ .v)(...names.map((name) => env[name]));
    if (!value)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`${cloud} is not fully set up.`, `Set ${names.join(' or ')}.`);
    return value;
}


/***/ })

};
