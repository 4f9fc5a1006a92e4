// Chromium, driven through its own debugging protocol, so that the tests need no package.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 1000 * Number(process.env.TEST_PATIENCE ?? 60);

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--remote-debugging-pipe",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @typedef {{id?: number, sessionId?: string, method?: string, params?: any, result?: any, error?: {message: string}}} Message */

export class Browser {
  #profile = mkdtempSync(join(tmpdir(), "mazewave-browser-"));
  #child = spawn(
    process.env.CHROMIUM ?? "chromium",
    [...FLAGS, `--user-data-dir=${this.#profile}`],
    {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    },
  );
  #exit = once(this.#child, "exit");
  #lastId = 0;
  /** @type {Map<number, (message: Message) => void>} */
  #awaited = new Map();
  /** @type {Map<string, (message: Message) => void>} */
  listeners = new Map();

  constructor() {
    let rest = "";
    const output = /** @type {import("node:stream").Readable} */ (this.#child.stdio[4]);
    output.setEncoding("utf8").on("data", (chunk) => {
      const texts = (rest + chunk).split("\0");
      rest = texts.pop() ?? "";
      for (const message of texts.map((text) => /** @type {Message} */ (JSON.parse(text))))
        (message.id
          ? this.#awaited.get(message.id)
          : this.listeners.get(message.sessionId ?? ""))?.(message);
    });
  }

  /** @param {string} method @param {object} [params] @param {string} [sessionId] */
  async send(method, params, sessionId) {
    const id = ++this.#lastId;
    /** @type {PromiseWithResolvers<Message>} */
    const { promise, resolve } = Promise.withResolvers();
    this.#awaited.set(id, resolve);
    const input = /** @type {import("node:stream").Writable} */ (this.#child.stdio[3]);
    input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await promise;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async close() {
    this.#child.kill();
    await this.#exit;
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** @typedef {{width?: number, height?: number, density?: number, isPhone?: boolean, isDark?: boolean}} Screen */
/** @typedef {{x: number, y: number}} Point */

export class Tab {
  /** What the page has thrown or complained of. @type {string[]} */
  errors = [];
  /** @type {string[]} */
  requests = [];
  #loads = 0;
  #browser;
  #session;
  #target;

  /** @param {Browser} browser @param {string} target @param {string} session */
  constructor(browser, target, session) {
    this.#browser = browser;
    this.#target = target;
    this.#session = session;
    browser.listeners.set(session, ({ method, params }) => {
      if (method === "Page.loadEventFired") this.#loads++;
      if (method === "Network.requestWillBeSent") this.requests.push(params.request.url);
      if (method === "Log.entryAdded" && params.entry.level === "error")
        this.errors.push(params.entry.text);
      if (method === "Runtime.exceptionThrown")
        this.errors.push(params.exceptionDetails.exception.description);
    });
  }

  /** @param {Browser} browser @param {string} url @param {Screen} screen */
  static async open(browser, url, screen = {}) {
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = new Tab(browser, targetId, sessionId);
    for (const domain of ["Page", "Runtime", "Log", "Network"]) await tab.send(`${domain}.enable`);
    await tab.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await tab.useScreen(screen);
    await tab.send("Page.navigate", { url });
    await tab.#start();
    return tab;
  }

  /** @param {string} method @param {object} [params] */
  send(method, params) {
    return this.#browser.send(method, params, this.#session);
  }

  close() {
    return this.#browser.send("Target.closeTarget", { targetId: this.#target });
  }

  /** @param {Screen} screen */
  async useScreen({ isPhone = false, isDark = false, ...size }) {
    const { width = isPhone ? 390 : 1366, height = 768, density = isPhone ? 3 : 1 } = size;
    const metrics = { width, height, deviceScaleFactor: density, mobile: isPhone };
    await this.send("Emulation.setDeviceMetricsOverride", metrics);
    await this.send("Emulation.setTouchEmulationEnabled", { enabled: isPhone });
    const features = [{ name: "prefers-color-scheme", value: isDark ? "dark" : "light" }];
    await this.send("Emulation.setEmulatedMedia", { features });
  }

  async #start() {
    const isUp = () =>
      this.run(() => !!document.querySelector("#stage *, #failure:not(:empty)")).catch(() => false);
    await until("the page to start", isUp);
    await this.settle();
  }

  async reload() {
    const loads = this.#loads;
    await this.send("Page.reload");
    await until("the page to load", () => this.#loads > loads);
    await this.#start();
  }

  /**
   * Runs a function in the page.
   * @template {unknown[]} Values
   * @template Result
   * @param {(...values: Values) => Result} code
   * @param {Values} values
   * @returns {Promise<Awaited<Result>>}
   */
  async run(code, ...values) {
    const expression = `(${code})(...${JSON.stringify(values)})`;
    const reply = await this.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }

  /** Waits for the frame that answers the latest input in full. */
  settle() {
    return this.run(async () => {
      await new Promise(requestAnimationFrame);
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('[aria-busy="true"]'));
    });
  }

  /** @param {string} selector */
  texts(selector) {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)].map((element) => element.textContent.trim()),
      selector,
    );
  }

  /** Waits until the elements' text matches. @param {string} selector @param {RegExp} pattern */
  async expect(selector, pattern) {
    let text = "";
    const matches = async () => {
      text = (await this.texts(selector)).join("\n");
      return pattern.test(text);
    };
    await until(() => `${pattern} in ${selector}, which has "${text}"`, matches);
  }

  /** Waits until the address matches, and gives it. @param {RegExp} pattern */
  async address(pattern) {
    let url = "";
    const matches = async () => {
      url = await this.run(() => location.href);
      return pattern.test(url);
    };
    await until(() => `${pattern} in ${url}`, matches);
    return url;
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      const text = key === "Enter" ? "\r" : key.length === 1 ? key : undefined;
      const windowsVirtualKeyCode = { Tab: 9, Enter: 13, Escape: 27, " ": 32 }[key];
      await this.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        key,
        text,
        windowsVirtualKeyCode,
      });
      await this.send("Input.dispatchKeyEvent", { type: "keyUp", key, windowsVirtualKeyCode });
      await this.settle();
    }
  }

  /** The middle of the button that begins with those words, scrolled into view. @param {string} label */
  button(label) {
    return this.run((label) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const button = [...scope.querySelectorAll("button")].find((button) =>
        (button.ariaLabel ?? button.textContent).trim().startsWith(label),
      );
      if (!button) throw new Error(`there is no button "${label}"`);
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, label);
  }

  /** @param {string | Point} where */
  async click(where) {
    const point = typeof where === "string" ? await this.button(where) : where;
    for (const type of ["mousePressed", "mouseReleased"])
      await this.send("Input.dispatchMouseEvent", {
        type,
        button: "left",
        clickCount: 1,
        ...point,
      });
    await this.settle();
  }

  /** Puts fingers down, moves them through the other places, and lifts them. @param {Point[][]} places */
  async touch(...places) {
    for (const [index, points] of places.entries()) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await this.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
      if (places.length > 1) await this.settle();
    }
    await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  /** @param {string} text */
  async paste(text) {
    await this.run((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.settle();
  }

  /** @param {string} path */
  async drop(path) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await this.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** @param {string | (() => string)} what @param {() => unknown} isSo */
export async function until(what, isSo) {
  const deadline = Date.now() + PATIENCE;
  while (!(await isSo())) {
    if (Date.now() > deadline)
      throw new Error(`waited for ${typeof what === "string" ? what : what()}`);
    await sleep(15);
  }
}
