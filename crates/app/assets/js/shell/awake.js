// Keeps the screen on while a game is being played. Browsers allow it on localhost and over HTTPS.

/** A table at which nothing happens for this long has been left. */
const LEFT_MS = 10 * 60_000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let timer = 0;

/**
 * Call it at every update. One comes whenever the page is back in sight, with its lock lost.
 * @param {boolean} isPlaying
 */
export function keepAwake(isPlaying) {
  clearTimeout(timer);
  if (isPlaying) timer = setTimeout(keepAwake, LEFT_MS, false);
  lock = Promise.resolve(lock).then(async (held) => {
    if (!isPlaying) return void (await held?.release());
    // A phone that saves power refuses.
    return held?.released === false ? held : navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}
