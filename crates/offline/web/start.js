// Turns away a browser that can't play. This and `words.js` keep to what old browsers can read.

import { stop } from "./words.js";

/** The newest things that the pages and the workers use. */
function isRecent() {
  const styles = ["selector(:has(a))", "grid-template-rows: subgrid", "color: color-mix(in srgb, red, red)"];
  return styles.every((style) => CSS.supports(style)) && "WebAssembly" in window && "locks" in navigator;
}

if (!isSecureContext) stop("insecure");
else if (!isRecent()) stop("old");
else import("./page.js").then(({ open }) => open()).catch(fail);

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  if (error instanceof WebAssembly.CompileError) stop("old");
  // That is how both `import` and `fetch` fail.
  else stop(error instanceof TypeError ? "not-loaded" : "failed");
}
