// A page from `export`: what it opens at, its controls, its looks and its address.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { until } from "./browser.js";
import { assertLinkShowsTheSame, makePage, mazewave, moment, open, urlOf, write } from "./pages.js";

const garden = makePage("export", "garden");

test("it is one small file, and fetches nothing", async () => {
  assert.ok(statSync(new URL(garden)).size < 1_500_000);
  const tab = await open(garden);
  await tab.press("End", "x", "c", "?");
  assert.deepEqual(
    tab.requests.filter((url) => !url.startsWith("data:")),
    [garden],
  );
});

test("it opens at what it was made with", async () => {
  write("mine.txt", "RRRR\n");
  const options = ["-a", "astar:weight=2,wave,@mine.txt", "--ties", "newest", "--unit", "moves"];
  const tab = await open(
    makePage("export", "hills", ...options, "--labels", "h", "--fog", "--queue", "--step", "3"),
  );
  assert.deepEqual(await tab.texts("h1, .step"), ["hills", "step 3"]);
  assert.deepEqual(await tab.texts(".card .title"), [
    "A* ties=newest weight=2",
    "Wave",
    "mine.txt",
  ]);
  await tab.expect(".card", /labels: estimate h.*3 moves/s);
  assert.deepEqual(await tab.texts('#tools [aria-pressed="true"]'), ["Explain", "Fog"]);
  await tab.address(/html$/);
});

test("every algorithm's answers are those of solve", async () => {
  const names = mazewave("complete", "--", "solve", "-a", "").trim().split("\n");
  assert.ok(names.length >= 15);
  mazewave("generate", "--size", "61x41", "--braid", "40", "--seed", "3", "-o", "braided.txt");
  mazewave("generate", "--size", "31x31", "--seed", "4", "--to", "rooms", "-o", "rooms.txt");
  mazewave("generate", "--kind", "terrain", "--size", "40x30", "--seed", "5", "-o", "terrain.txt");
  for (const maze of [
    ["island"],
    ["sealed"],
    ["rooms.txt"],
    ["braided.txt", "--diagonal"],
    ["terrain.txt", "--weight", "1.5"],
  ]) {
    const tab = await open(makePage("export", ...maze));
    const takers = names.filter((name) => name !== "jps" || !/rooms|terrain/.test(maze[0]));
    while (takers.length > 0) {
      const lineup = takers.splice(0, 6).join();
      const rows = mazewave("solve", "--csv", "-a", lineup, ...maze)
        .trim()
        .split("\n")
        .slice(1);
      const expected = rows.map((row) => {
        const [outcome, squares, , examined] = row.split(",").slice(3);
        return `${outcome === "solved" ? squares : ""} ${examined}`;
      });
      await tab.run((lineup) => location.assign(`#compare=yes&a=${lineup}`), lineup);
      /** @type {string[]} */
      let shown = [];
      await until(
        () => `${lineup} on ${maze} to give ${expected}, not ${shown}`,
        async () => {
          const lengths = await tab.run(() =>
            [...document.querySelectorAll("tr")]
              .slice(1, -1)
              .map((row) => row.cells[1].querySelector("b")?.textContent ?? ""),
          );
          const examined = await tab.texts("td:nth-last-child(2) b");
          shown = lengths.map((length, index) => `${length} ${examined[index]}`);
          return shown.join() === expected.join();
        },
      );
    }
  }
});

test("keys, buttons and the slider all move the runs", async () => {
  const tab = await open(garden);
  const atFirst = await moment(tab);
  await tab.press("ArrowRight", "ArrowRight");
  await tab.click("Step forward");
  await tab.expect(".step", /^step 3$/);
  assert.notDeepEqual((await moment(tab)).boards, atFirst.boards);
  await tab.click("Last step");
  await tab.expect(".count", /24 squares\n.*18 squares\n.*12 squares/);
  const slider = await tab.run(() =>
    document.querySelector(".slider")?.getBoundingClientRect().toJSON(),
  );
  await tab.click({ x: slider.x + 2, y: slider.y + slider.height / 2 });
  assert.deepEqual(await moment(tab), atFirst);
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", " ");
  await tab.expect(".state", /finished/);
});

test("the menu changes algorithms and settings, and refuses a bad value", async () => {
  const tab = await open(garden);
  for (const button of ["Algorithms", "astar", "right", "Weight"]) await tab.click(button);
  await tab.press("x", "Enter");
  await tab.expect("#popup", /That will not do/);
  await tab.run(() => /** @type {HTMLInputElement} */ (document.activeElement).select());
  await tab.press("2", "Enter", "Escape");
  assert.deepEqual(await tab.texts(".card .title, dialog[open]"), [
    "Left hand",
    "Wave",
    "A* weight=2",
  ]);
  await assertLinkShowsTheSame(tab, /a=left,wave,astar:weight=2/);
});

test("a link shows the same moment", async () => {
  const tab = await open(makePage("export", "garden", "-a", "wave,bfs"));
  for (const button of ["Mazes", "cornfield", "Breadth"]) await tab.click(button);
  await tab.press("w", "9", "Enter", ".", "o", "f", "+", "+", "l", "c", "l", "v", "x");
  await assertLinkShowsTheSame(
    tab,
    /step=9&detail=1&focus=2.*labels=.*explain=yes.*zoom-in=2.*from=exit/,
  );
  await tab.click("Start over");
  await tab.expect("h1", /garden/);
  await tab.run(() => history.back());
  await tab.expect("h1", /cornfield/);
});

test("a bad link is explained, and the page still plays", async () => {
  for (const [fragment, reason] of Object.entries({
    "a=lost": /lost/,
    "a=": /no algorithm/,
    "maze=99": /no maze 99/,
    "stop=2": /no stop 2/,
    "step=4&edited=AAgAEgAEAEAAcA": /cut short/,
  })) {
    const tab = await open(`${garden}#${fragment}`);
    await tab.expect("#notice", reason);
    await tab.press("q", "ArrowRight");
    await tab.expect(".step", /^step 1$/);
  }
});

test("a damaged file says so", async () => {
  write("damaged.html", readFileSync(new URL(garden), "utf8").replace(/&maze=\w{8}/, "&maze="));
  const tab = await open(urlOf("damaged.html"));
  await tab.expect("#failure", /this file is damaged/);
  tab.errors.length = 0;
});

test("a board has the screen's own pixels, and the page's ground", async () => {
  const tab = await open(garden);
  for (const screen of [
    { width: 1366, isDark: false },
    { width: 900, density: 1.25, isDark: true },
    { isPhone: true, width: 320, isDark: false },
  ]) {
    await tab.useScreen(screen);
    await until(`a sharp board on ${JSON.stringify(screen)}`, () =>
      tab.run(({ width, isDark }) => {
        const canvas = document.querySelector("canvas");
        if (!canvas) return false;
        // Cell 1,1 is open floor.
        const pixel = canvas
          .getContext("2d")
          ?.getImageData(canvas.width * 0.19, canvas.height * 0.2, 1, 1);
        const isSharp =
          Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width) < 0.1;
        const fits = document.documentElement.scrollWidth <= width;
        return isSharp && fits && (pixel?.data[0] ?? 0) < 64 === isDark;
      }, screen),
    );
  }
});

test("a screen reader is given the words, and a name for each control", async () => {
  const tab = await open(garden);
  await tab.press("ArrowRight");
  /** @type {{nodes: {role?: {value: string}, name?: {value: string}}[]}} */
  const { nodes } = await tab.send("Accessibility.getFullAXTree");
  const said = nodes.map(({ role, name }) => `${role?.value}: ${name?.value}`).join("\n");
  assert.match(said, /^heading: garden$/m);
  assert.match(said, /^button: Right hand 2 squares so far$/m);
  assert.match(said, /^image: The maze, for Wave. The start is at 1,8/m);
  assert.doesNotMatch(said, /^(button|slider|image): $/m);
  await tab.expect('[aria-live="polite"]', /^Left hand: at 1,8/);
  await tab.run(() => /** @type {HTMLElement} */ (document.querySelector(".card")).focus());
  await tab.press("Tab");
  await tab.expect("#voice", /^Right hand:/);
});
