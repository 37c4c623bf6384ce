/** What the build tells the service worker. */
declare const RELEASE: { version: string; files: string[] };
