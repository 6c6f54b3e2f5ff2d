/** The oldest browsers that the page works in, under the names that MDN's compatibility data gives them. */
export const OLDEST = { safari_ios: 15.4, safari: 15.4, chrome: 100, firefox: 115 };

/**
 * An expression that is true in a browser that is too old, in syntax that any browser can parse. `throwIfAborted` arrived
 * in exactly the oldest Safari and Chrome. Firefox has no such feature, so its user agent is read.
 */
export const IS_TOO_OLD = `!(window.AbortSignal&&AbortSignal.prototype.throwIfAborted)||(/Firefox\\/(\\d+)/.exec(navigator.userAgent)||0)[1]<${OLDEST.firefox}`;

/** What src/platform/old-browsers/polyfills.ts adds. Each key is true in a browser that has those features already. */
export const POLYFILLED = {
  "[].toSorted": ["Array", "TypedArray"]
    .flatMap((type) => ["toReversed", "toSorted", "with"].map((method) => `javascript.builtins.${type}.${method}`))
    .concat("javascript.builtins.Array.toSpliced"),
  "Intl.Segmenter": ["javascript.builtins.Intl.Segmenter", "javascript.builtins.Intl.Segmenter.segment"],
  "AbortSignal.timeout": ["api.AbortSignal.timeout_static"],
  "URL.canParse": ["api.URL.canParse_static"],
  "CanvasRenderingContext2D.prototype.roundRect": ["api.CanvasRenderingContext2D.roundRect"],
  'CSS.supports("selector(:has(a))")': ["css.selectors.has"],
  'CSS.supports("top:1dvh")': ["css.types.length.viewport_percentage_units_dynamic"],
};
