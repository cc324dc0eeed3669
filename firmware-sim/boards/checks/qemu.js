// Plays both builds of the `qemu` firmware by key presses, and holds them to their budgets.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertSamePicture, BLACK_WINS, buildFirmware, DEEPEST_RENJU, flashBytes, play, savedGame, scratchFolder, walk, words,
} from "./common.js";
import { Machine } from "./qemu-machine.js";

const KIB = 1024;
const ERASED = 0xff;
const [RENJU, MAX] = [2, 4];
const folder = scratchFolder();
const flashFile = join(folder, "flash.bin");

async function compare(machine, what, presses, ...flags) {
  assertSamePicture(what, await machine.screen(), "oled", presses, ...flags);
}

async function twoPeople(boot) {
  const game = ["select", "menu", "select", ...play(BLACK_WINS)];
  await boot("", async (machine) => {
    await compare(machine, "a new game", []);
    await machine.press(...game);
    await compare(machine, "an undo, and a game to a win", game);
  });
  await boot(readFileSync(flashFile), (machine) => compare(machine, "after power loss", [...game, ...walk("f8", "h8")]));

  const toDeepest = [...walk("h8", "n3"), "select"];
  await boot(savedGame(DEEPEST_RENJU, { rule: RENJU }), async (machine) => {
    await machine.press(...toDeepest);
    const presses = [...play(DEEPEST_RENJU), ...walk(words(DEEPEST_RENJU).at(-1), "h8"), ...toDeepest];
    await compare(machine, "the deepest renju check", presses, "--rule", "renju");
  });
  // Loading replays the game, so here the same check runs on top of the store's stack.
  await boot(savedGame(`${DEEPEST_RENJU} n3`, { rule: RENJU }), () => {});
}

/** The stack is deepest when the cursor is drawn in the middle of a search. */
async function computer(boot) {
  const games = [
    savedGame("h8 i9 j8", { white: MAX }),
    savedGame("h8 i9 j8 i8 i7 g9", { rule: RENJU, black: MAX }),
    savedGame(DEEPEST_RENJU, { rule: RENJU, black: MAX }),
  ];
  for (const game of games) {
    await boot(game, async (machine) => {
      // The first save after a start opens the next page.
      const hasMoved = () => (readFileSync(flashFile)[KIB] ?? ERASED) !== ERASED;
      const fidget = async () => (await machine.press("left", "right"), hasMoved());
      await machine.until(fidget, "the computer does not move");
    });
  }
  // The menu opens on top of a hint's search.
  await boot(savedGame(DEEPEST_RENJU, { rule: RENJU }), async (machine) => {
    await machine.press("menu", "down", "down", "select", "left", "menu");
  });
  console.log(`  the computer has moved in ${games.length} games`);
}

const builds = [
  { name: "two players", flags: ["--no-default-features"], flash: 32 * KIB, ram: 6 * KIB, tests: [twoPeople] },
  { name: "with the engine", flags: [], flash: 58_000, ram: 16 * KIB, tests: [twoPeople, computer] },
];
for (const { name, flags, flash, ram, tests } of builds) {
  console.log(`qemu, ${name}`);
  const image = buildFirmware("qemu", ...flags);
  const runs = [];
  for (const test of tests) {
    await test(async (savedFlash, use) => {
      writeFileSync(flashFile, savedFlash);
      runs.push(await Machine.run(image, folder, use));
    });
  }
  const [used, { statics }, stack] = [flashBytes(image), runs[0], Math.max(...runs.map((run) => run.stack))];
  console.log(`  flash ${used} of ${flash} bytes; RAM ${statics + stack} of ${ram}: ${statics} static, ${stack} peak stack`);
  assert(used <= flash && statics + stack <= ram, "the firmware is over its budget");
}
rmSync(folder, { recursive: true });
