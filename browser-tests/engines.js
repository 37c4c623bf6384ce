// Chromium, Firefox and WebKit, through WebDriver. No window goes as narrow as a phone, so the
// pages stand in a frame, which nginx serves and lets them be in.

import { once } from "node:events";

import { Builder, By, error } from "selenium-webdriver";

import { freePort, listening, PASSES_SOCKETS, program, Server } from "./server.js";

const PATIENCE_MS = 60_000;

const FRAMED = `${PASSES_SOCKETS}
  proxy_set_header Host $http_host;
  proxy_hide_header Content-Security-Policy;
  proxy_set_header Accept-Encoding "";
  sub_filter '<head>' '<head><script>for (const type of ["error", "unhandledrejection"])
    addEventListener(type, (fault) => top.faults.push(String(fault.error ?? fault.reason)))</script>';
  location = /frame {
    default_type text/html;
    return 200 '<!doctype html><script>faults = []</script><body style="margin: 0"><iframe style="border: 0; width: 390px; height: 720px"></iframe>';
  }`;

/** For each engine: the command of its driver, and what to ask that for. */
export const ENGINES = {
  chromium: () => [
    [program("chromedriver")],
    {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM ?? program("chromium"),
        args: [
          "--headless",
          "--hide-scrollbars",
          "--disable-background-networking",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    },
  ],
  firefox: () => [
    [program("geckodriver"), "--log=fatal"],
    {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: program("firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: { "network.dns.forceResolve": "127.0.0.1" },
      },
    },
  ],
  webkit: () => [[program("xvfb-run"), "-a", "-s", "-screen 0 1440x1000x24", program("WebKitWebDriver")], { browserName: "MiniBrowser" }],
};

/** Opens a browser for the length of the test. */
export async function drive(t, engine) {
  const [[command, ...flags], capabilities] = ENGINES[engine]();
  const port = await freePort();
  let service;
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => {});
    // The driver leads a group of its own, with its browser and display.
    if (service) await Promise.all([once(service, "exit"), process.kill(-service.pid)]);
  });
  service = await listening(port, command, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ script: PATIENCE_MS });
  await driver.manage().window().setRect({ width: 1400, height: 980 });
  return driver;
}

/** Opens a browser on a server of its own. */
export async function visit(t, engine) {
  const [driver, server] = [await drive(t, engine), new Server()];
  t.after(() => server.close());
  await server.open({ host: "localhost", seed: 1, proxy: FRAMED });
  await driver.get(`${server.url}/frame`);
  return new Frame(driver, server);
}

export class Frame {
  constructor(driver, server) {
    this.driver = driver;
    this.server = server;
  }

  /** Runs a function in the page. */
  run(script, ...values) {
    return this.driver.executeScript(`return (${script})(...arguments)`, ...values);
  }

  async open(address) {
    await this.driver.switchTo().defaultContent();
    const load = (src) =>
      new Promise((resolve) => Object.assign(document.querySelector("iframe"), { src, onload: () => resolve() }));
    await this.run(load, address);
    await this.driver.switchTo().frame(0);
    await this.settled();
  }

  /** Posts the fields of a form, and returns the answer. */
  post(address, fields) {
    const send = async (to, body) => (await fetch(to, { method: "POST", body: new URLSearchParams(body) })).text();
    return this.run(send, address, fields).then(JSON.parse);
  }

  /** Sets a table up and opens it. Seats are as in `harness.js`. */
  async create(game, seats, fields) {
    const rules = { real_dice: "", hints: "on", ...fields };
    await this.open(`/new/${game}`);
    const usual = await this.run(() => [...new FormData(document.querySelector("#setup"))]);
    const kept = usual.filter(([name]) => !name.startsWith("seat_") && !(name in rules));
    const seating = seats.flatMap(([name, sitter]) => [["seat_name", name], ["seat_sitter", sitter]]);
    const { go } = await this.post(`/new/${game}`, [...kept, ...seating, ...Object.entries(rules)]);
    await this.post(`${go}/arrange`, { do: "speed", speed: "instant" });
    await this.open(go);
    return go;
  }

  resize(width, height) {
    return this.run((size) => void Object.assign(frameElement.style, size), { width: `${width}px`, height: `${height}px` });
  }

  has(selector) {
    return this.run((wanted) => document.querySelector(wanted) !== null, selector);
  }

  until(selector) {
    return this.driver.wait(() => this.has(selector), PATIENCE_MS, `the page has ${selector}`, 20);
  }

  /** Waits until the page is connected, and has shown all that it has sent and received. */
  settled() {
    const busy = "[data-acting], [data-showing], [aria-busy], [data-revision]:not([data-connected])";
    return this.until(`body[data-ready]:not(:has(${busy}))`);
  }

  /** Clicks with the pointer, after as long a look at the page as a person takes. */
  async click(selector) {
    await this.until(selector);
    await this.driver.sleep(500);
    const control = await this.driver.findElement(By.css(selector));
    await this.run((element) => element.scrollIntoView({ block: "center" }), control);
    await control.click().catch((fault) => (fault instanceof error.StaleElementReferenceError ? this.click(selector) : Promise.reject(fault)));
    await this.settled();
  }

  /** Presses controls from inside the page, which is quick. */
  async press(...selectors) {
    for (const selector of selectors) {
      await this.until(selector);
      await this.run((wanted) => document.querySelector(wanted).click(), selector);
      await this.settled();
    }
  }

  /** The script errors so far. */
  faults() {
    return this.run(() => top.faults);
  }
}
