// What each device chooses for itself: language and sound.

import { on } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  document.cookie = `spillebord-${name}=${value}; Max-Age=${YEAR_SECONDS}; Path=/; SameSite=Lax`;
}

export function isSoundOn() {
  return !document.cookie.includes("spillebord-sound=off");
}

/** Sets the sound switch, which the server doesn't know the state of. */
export function showSettings() {
  const sound = document.querySelector("input[name=sound]");
  if (sound instanceof HTMLInputElement) sound.checked = isSoundOn();
}

/** Writes dates as the page's language does, without the year if it is this one. */
function writeDates() {
  for (const element of document.querySelectorAll("time")) {
    const hasTime = element.dateTime.includes("T");
    const date = new Date(hasTime ? element.dateTime : `${element.dateTime}T12:00`);
    element.textContent = date.toLocaleString(document.documentElement.lang, {
      year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
      month: "short",
      day: "numeric",
      ...(hasTime && { hour: "numeric", minute: "2-digit" }),
    });
  }
}

export function watchSettings() {
  writeDates();
  on("change", "[name=language]", (control) => {
    remember("language", control.value);
    location.reload();
  });
  on("change", "[name=sound]", (control) => remember("sound", control.checked ? "on" : "off"));
}
