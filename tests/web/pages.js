// Makes pages with the real program, and opens them from their files, as a student would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { Browser, Tab } from "./browser.js";

const program = resolve(process.env.MAZEWAVE ?? "build/mazewave");
const browser = new Browser();
export const folder = mkdtempSync(join(tmpdir(), "mazewave-pages-"));

/** @type {Tab[]} */
const tabs = [];
let pageCount = 0;

afterEach(async () => {
  const closing = tabs.splice(0);
  for (const tab of closing) await tab.close();
  assert.deepEqual(
    closing.flatMap((tab) => tab.errors),
    [],
  );
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
export const mazewave = (...words) =>
  execFileSync(program, words, {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });

/** Gives its path. @param {string} name @param {string | Uint8Array} content */
export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** @param {string} name */
export const urlOf = (name) => pathToFileURL(join(folder, name)).href;

/** Gives its address. @param {string[]} words */
export function makePage(...words) {
  const name = `${++pageCount}.html`;
  mazewave(...words, "-o", name);
  return urlOf(name);
}

/** @param {string} url @param {import("./browser.js").Screen} [screen] */
export async function open(url, screen) {
  const tab = await Tab.open(browser, url, screen);
  tabs.push(tab);
  return tab;
}

export const saveDownloads = () =>
  browser.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });

/** All that a student can see of the moment: the words, and the boards' pixels. @param {Tab} tab */
export const moment = (tab) =>
  tab.run(async () => {
    /** @param {HTMLCanvasElement} canvas */
    const digest = async (canvas) =>
      new Uint32Array(
        await crypto.subtle.digest("SHA-1", new TextEncoder().encode(canvas.toDataURL())),
      )[0];
    return {
      words: [...document.querySelectorAll("h1, #stage, aside, #comparison, .step, .status")].map(
        (part) => part.textContent,
      ),
      boards: await Promise.all([...document.querySelectorAll("canvas")].map(digest)),
    };
  });

/** Checks that the address, once it matches, shows the same in a new tab. @param {Tab} tab @param {RegExp} pattern */
export async function assertLinkShowsTheSame(tab, pattern) {
  const other = await open(await tab.address(pattern));
  await other.address(pattern);
  assert.deepEqual(await moment(other), await moment(tab));
}

/**
 * A place in the first pane, in cells from the top left corner of a block maze that is all in view.
 * @param {Tab} tab @param {number} x @param {number} y
 */
export const place = (tab, x, y) =>
  tab.run(
    (x, y) => {
      const column = document.querySelector(".rulers .column")?.getBoundingClientRect();
      const row = document.querySelector(".rulers .row")?.getBoundingClientRect();
      if (!column || !row) throw new Error("there are no rulers");
      return { x: column.x + x * column.width, y: row.y + y * row.height };
    },
    x,
    y,
  );
