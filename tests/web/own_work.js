// What a student brings to a page, or makes there: edits, mazes and answers.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./browser.js";
import {
  assertLinkShowsTheSame,
  folder,
  makePage,
  mazewave,
  moment,
  open,
  place,
  saveDownloads,
  write,
} from "./pages.js";

const garden = makePage("export", "garden");
const samples = join(import.meta.dirname, "../format/samples");

/** As the cards give them. @param {string} file */
const lengthsOf = (file) =>
  mazewave("solve", file)
    .split("\n")[0]
    .split(" ")
    .map((length) => (length === "-" ? "" : length));

/** @param {import("./browser.js").Tab} tab */
const lengthsIn = async (tab) =>
  (await tab.texts(".count")).map((count) => count.match(/(\d+) squares/)?.[1] ?? "");

test("a click edits the very cell that it is on, even at a corner", async () => {
  const tab = await open(`${garden}#editing=yes`);
  for (const [x, y] of [
    [2.04, 2.04],
    [2.96, 2.96],
    [3.04, 4.96],
    [5.96, 5.04],
  ]) {
    await tab.click(await place(tab, x, y));
    await tab.expect(".status", new RegExp(` ${Math.floor(x)},${Math.floor(y)}:`));
  }
});

test("edits survive a reload, can be undone after it, and download as they are", async () => {
  await saveDownloads();
  const tab = await open(garden);
  await tab.click("Edit");
  await tab.click(await place(tab, 2.5, 4.5));
  await tab.click(await place(tab, 5.5, 4.5));
  await tab.click("Paint cost 3");
  const lengths = await lengthsIn(tab);
  assert.notDeepEqual(lengths, lengthsOf("garden"));
  await tab.address(/edited=\w{30}/);
  await tab.reload();
  assert.deepEqual(await lengthsIn(tab), lengths);
  await tab.click("Undo");
  assert.deepEqual(await lengthsIn(tab), lengthsOf("garden"));
  for (const button of ["Redo", "Download", "OK"]) await tab.click(button);
  await until("the download", () => existsSync(join(folder, "garden-edited.txt")));
  assert.deepEqual(lengthsOf("garden-edited.txt"), lengths);
  assert.match(readFileSync(join(folder, "garden-edited.txt"), "utf8"), /^#\.#\.#3\.#$/m);
  await tab.click("Play this maze");
  await assertLinkShowsTheSame(tab, /#name=garden-edited.txt&own=/);
});

test("edits survive the reload of a site that shows the page in a frame", async (context) => {
  const site = `<link rel="icon" href="data:,"><p id="stage"><iframe src="page" width="900" height="600"></iframe>`;
  const server = createServer((request, response) =>
    response
      .setHeader("Content-Type", "text/html")
      .end(request.url === "/" ? site : readFileSync(new URL(garden))),
  ).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const tab = await open(`http://127.0.0.1:${port}/`);
  /** @param {RegExp} pattern */
  const expectInFrame = (pattern) =>
    until(`${pattern} in the frame`, async () =>
      pattern.test(
        await tab.run(
          () =>
            `${frames[0].document.querySelector(".count")?.textContent} ${frames[0].location.hash}`,
        ),
      ),
    );
  await expectInFrame(/so far/);
  await tab.run(() => frames[0].focus());
  await tab.press("e", "ArrowUp", " ");
  await expectInFrame(/no route.*edited=/);
  await tab.reload();
  await expectInFrame(/no route.*edited=/);
});

test("nothing replaces edits unasked", async () => {
  const tab = await open(garden);
  await tab.press("e", "ArrowUp", " ", "Enter");
  const edited = await moment(tab);
  await tab.paste("#####\nS...E\n#####\n");
  await tab.click("go back");
  assert.deepEqual(await moment(tab), edited);
  await tab.paste("#####\nS...E\n#####\n");
  await tab.click("discard");
  await tab.expect("#heading", /Your maze.*5 x 3/);
});

test("a finger draws, and two fingers zoom without drawing", async () => {
  const tab = await open(`${garden}#editing=yes`, { isPhone: true });
  const [a, b, c, d] = await Promise.all([0.5, 3.5, 4.5, 7.5].map((x) => place(tab, x, 5.5)));
  await tab.touch(
    [await place(tab, 1.5, 1.5)],
    [await place(tab, 2.5, 1.5)],
    [await place(tab, 3.5, 1.5)],
  );
  await tab.expect(".status", /3,1: wall/);
  await tab.address(/edited=/);
  await tab.touch([await tab.button("Undo")]);
  await tab.address(/editing=yes$/);
  await tab.run(() => scrollTo(0, 0));
  await tab.touch([b, c], [a, d]);
  assert.doesNotMatch(await tab.address(/zoom-in=/), /edited=/);
});

test("a dropped file is read as solve reads it", async () => {
  const tab = await open(garden);
  const russian = write("мой.txt", "\ufeffМой лабиринт\r\n\r\n#####\r\nS...E\r\n#####\r\n");
  const names = ["box.txt", "costs.txt", "pacman.lay", "poj.in", "rooms.txt"];
  for (const path of [...names.map((name) => join(samples, name)), russian]) {
    await tab.drop(path);
    await tab.expect("h1, dialog[open]", new RegExp(`^${path.replace(/.*\//, "")}$`));
    await tab.press("End");
    await tab.expect(".state", /finished/);
    assert.deepEqual(await lengthsIn(tab), lengthsOf(path));
  }
  await assertLinkShowsTheSame(tab, /step=.*name=%D0%BC/);
  await tab.drop(join(samples, "rooms.png"));
  await tab.expect("#heading", /^rooms.png.* rooms$/);
});

test("a maze in doubt is drawn each way, to choose from", async () => {
  const tab = await open(garden);
  await tab.paste("0 1 0 0\n0 1 0 1\n0 0 0 1\n1 1 0 1\n");
  await tab.expect(".row:has(canvas)", /route has 6 squares\n.*no route/);
  await tab.click("A maze");
  await tab.press("End");
  await tab.expect(".card:nth-of-type(3)", /6 squares/);
});

test("an answer opens where it goes wrong, in the words of verify", async () => {
  const tab = await open(garden);
  await tab.paste("UURRDD\n");
  await tab.expect("#voice", /Move 6, from 3,7 to 3,8, goes into a wall/);
  await assertLinkShowsTheSame(tab, /a=@,left,right,wave/);
  const trace = mazewave("trace", "-a", "bfs", "garden");
  await tab.drop(write("trace.jsonl", Buffer.from(`\ufeff${trace}`, "utf16le")));
  await tab.expect(".card:first-child", /^trace.jsonl .*12 squares/);
  await tab.click("Remove the answer");
  assert.deepEqual(await tab.texts(".card .title"), ["Left hand", "Right hand", "Wave"]);
});

test("each form of answer is played at once, and each example is a maze", async () => {
  const tab = await open(garden);
  /** @param {string} form */
  const route = (form) => mazewave("solve", "-a", "wave", "--route", form, "garden");
  const pairs = route("cells").match(/\d+,\d+/g) ?? [];
  const answers = [
    ...["udlr", "nesw", "turns", "cells"].map(route),
    route("nesw").trim().split("").join("\n"),
    route("nesw").trim().split("").join(","),
    `Path:\n${pairs.join("\n").replaceAll(",", " ")}\n`,
    `[${pairs.map((pair) => `[${pair}]`).join(", ")}]`,
  ];
  for (const answer of answers) {
    await tab.paste(answer);
    await tab.expect(".card:first-child, dialog[open]", /^Your answer .*12 squares$/);
    await tab.click("Remove the answer");
  }
  const drawn = mazewave("convert", "garden", "--to", "grid", "-o", "-").replace(
    "#.#.#..#\n#S",
    "#*#.#..#\n#S",
  );
  await tab.paste(drawn);
  await tab.expect(".row:first-child, .card:first-child", /An answer|Your answer/);
  for (const name of mazewave("examples").match(/^\w+/gm) ?? []) {
    await tab.paste(mazewave("convert", name, "--to", "grid", "-o", "-"));
    await tab.press("End");
    await tab.expect("h1, .state, dialog[open]", /^Your maze\nfinished$/);
    assert.deepEqual(await lengthsIn(tab), lengthsOf(name));
  }
});

test("what is neither is explained, and kept to be put right", async () => {
  const tab = await open(garden);
  await tab.paste("Segmentation fault");
  await tab.expect("dialog[open] .refusal", /not a maze.*not an answer/);
  assert.equal(
    await tab.run(() => document.querySelector("textarea")?.value),
    "Segmentation fault",
  );
  await tab.send("Input.insertText", { text: "\nUURR" });
  await tab.click("Open");
  await tab.expect(".card .title, dialog[open]", /^Your answer\nLeft hand\nRight hand\nWave$/);
});

test("a generated maze is kept in the address", async () => {
  const tab = await open(garden);
  for (const button of ["Generate", "prim", "Last step", "Solve this maze"])
    await tab.click(button);
  await assertLinkShowsTheSame(tab, /name=prim&own=/);
});

test("a maze too large for the address says that a reload will lose it", async () => {
  mazewave("generate", "--kind", "scatter", "--size", "2600x2600", "--seed", "1", "-o", "huge.txt");
  const tab = await open(garden);
  await tab.drop(join(folder, "huge.txt"));
  await tab.expect("#heading, #warning", /2600 x 2600\n.*a reload will lose it/);
});
