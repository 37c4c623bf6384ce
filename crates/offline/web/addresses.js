// A static host knows only the site's folder, so the app's addresses go in the query: `?/new/yatzy`.

/**
 * Where the browser finds one of the app's addresses.
 * @param {string} address
 */
export function onSite(address) {
  return address === "/" ? "./" : `?${address}`;
}

/**
 * The app's path and query in a link. Any other query, such as a chat app adds, leads to the start.
 * @param {{ search: string }} link
 */
export function inApp({ search }) {
  const [, path = "/", query = ""] = /^\?(\/[^?&]*)[?&]?(.*)/.exec(search) ?? [];
  return { path, query };
}

/**
 * Makes the links in the app's markup lead into the site. In people's text, quotes are escaped.
 * @param {string} html
 */
export function relink(html) {
  return html
    .replaceAll(' href="/assets/', ` href="${new URL("assets/", import.meta.url)}`)
    .replaceAll(/ href="(\/[^"]*)"/g, (_, address) => ` href="${onSite(address)}"`);
}
