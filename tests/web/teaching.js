// Pages from `lesson` and `quiz`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertLinkShowsTheSame, makePage, mazewave, open, place, urlOf, write } from "./pages.js";

const MARKUP = `</script><img src=x onerror="document.title='run'"><!-- &amp; %41 @CONTENTS@ лабиринт`;

write(
  "lesson.txt",
  `title: ${MARKUP}
version: 2
scene: <b>First</b>
maze: garden
algorithms: right, wave
say: ${MARKUP}
note: A secret.
highlight: 1,6
ask: Which way?
choice: <i>west</i>
answer: 2,6
step: 1
say: It walks {right length}.
`,
);

test("a lesson's words stay text, whatever they hold", async () => {
  const tab = await open(makePage("lesson", "lesson.txt"));
  assert.deepEqual(await tab.texts("h1, .scene, #voice"), [MARKUP, "<b>First</b>", MARKUP]);
  assert.deepEqual(await tab.texts("title, img"), [`${MARKUP} – mazewave`]);
  await tab.click("Next");
  assert.deepEqual(await tab.texts(".choice"), ["A <i>west</i>", "B 2,6"]);
});

test("a name cannot turn the text round it", async () => {
  write("<u>\u202eб.txt", "#####\nS...E\n#####\n");
  const tab = await open(makePage("export", "<u>\u202eб.txt"));
  assert.deepEqual(await tab.texts("h1"), ["<u>\ufffdб.txt"]);
});

test("only the key has the teacher's notes", async () => {
  const url = makePage("lesson", "lesson.txt", "--key", "key.html");
  assert.doesNotMatch(readFileSync(new URL(url), "utf8"), /A%20secret/);
  assert.deepEqual(await (await open(url)).texts("#onward button"), ["Back", "Next"]);
  const key = await open(urlOf("key.html"));
  await key.click("note");
  await key.expect("#voice", /Note: A secret/);
});

test("a question takes a button or a cell, and a link keeps the verdict", async () => {
  const url = `${makePage("lesson", "lesson.txt")}#stop=2`;
  const tab = await open(url);
  await tab.click("Algorithms"); // whose key would be an answer here
  await tab.click("Close");
  await tab.click("A <i>");
  await tab.expect("#voice", /^No\. The answer is B/);
  const other = await open(url);
  await other.click(await place(other, 2.5, 6.5));
  await other.expect("#voice", /^Right\. The answer is B: 2,6\. It walks 18 squares/);
  await assertLinkShowsTheSame(other, /#stop=3&chose=2$/);
});

test("every bundled lesson has something to say at each stop", async () => {
  const names = mazewave("lesson").match(/^\w+/gm) ?? [];
  assert.ok(names.length >= 8);
  for (const name of names) {
    const tab = await open(makePage("lesson", name));
    const count = Number((await tab.texts(".facts")).join().match(/1 of (\d+)/)?.[1]);
    assert.ok(count > 1);
    for (let stop = 2; stop <= count; stop++) {
      await tab.run((stop) => location.assign(`#stop=${stop}`), stop);
      await tab.expect(".facts, .caption", new RegExp(`${stop} of ${count}.*\n\\S`));
    }
  }
});

test("the quiz can be taken by touch, and survives a reload at any point", async () => {
  const tab = await open(makePage("quiz", "-a", "wave,astar", "--seed", "7"), { isPhone: true });
  /** @param {string} label */
  const tap = async (label) => tab.touch([await tab.button(label)]);
  let score = 0;
  for (let number = 1; number <= 10; number++) {
    await tab.expect(".status, .question", new RegExp(`^Question ${number} of 10.*\nQuestion:`));
    await tap("A ");
    await tab.expect("#voice", /^(Right|No)\. The answer is/);
    const [verdict] = await tab.texts("#voice");
    score += Number(verdict.startsWith("Right."));
    if (number === 2) {
      await tab.address(/question=2&given=AA$/);
      await tab.reload();
      assert.deepEqual(await tab.texts("#voice"), [verdict]);
    }
    await tap("Next");
    if (number === 6) {
      await tab.address(/question=7&given=A{6}$/);
      await tab.reload();
    }
  }
  await tab.expect("#popup", new RegExp(`Your score is ${score} of 10`));
  await tab.address(/given=A{10}/);
  await tab.reload();
  await tab.expect("#voice", new RegExp(`Your score is ${score} of 10`));
});
