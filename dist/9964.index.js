export const id = 9964;
export const ids = [9964];
export const modules = {

/***/ 88621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ escapeRegExp),
/* harmony export */   R: () => (/* binding */ anyWord)
/* harmony export */ });
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** Matches any of the texts as a whole word; with none, it matches nothing. */
function anyWord(words, flags = '') {
    const escaped = Array.from(words, escapeRegExp);
    return new RegExp(escaped.length > 0 ? `(?<!\\w)(?:${escaped.join('|')})(?!\\w)` : '(?!)', flags);
}


/***/ }),

/***/ 34856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var _inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35756);


// The worker thread's entry: it answers each numbered batch of files with their inspections.
node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', async ({ id, files }) => {
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage({ id, reply: await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .inspectBatch */ .Ry)(files) });
});


/***/ })

};
