// Plays the `pico` or the `pico2` firmware in an emulator, and decodes its SPI traffic to pictures.

import assert from "node:assert/strict";
import { assertSamePicture, BLACK_WINS, buildFirmware, firstEntries, play, savedGame, walk, words } from "./common.js";
import { assertPicoBudget, DOZE_MS, Machine } from "./pico-machine.js";
import { Rp2040 } from "./rp2040.js";
import { Rp2350 } from "./rp2350.js";

const board = process.argv[2];
const Processor = { pico: Rp2040, pico2: Rp2350 }[board];

const [SLEEP_OUT, INVERSION_ON, DISPLAY_ON, ORIENTATION, PIXEL_FORMAT] = [0x11, 0x21, 0x29, 0x36, 0x3a];
const [MEDIUM, MAX] = [2, 4];

const PINS = { up: 2, down: 18, left: 16, right: 20, select: 15, push: 3, menu: 17 };

class Handheld extends Machine {
  constructor(image, game) {
    super(Processor, image, [240, 240], { game });
    for (const pin of Object.values(PINS)) this.chip.gpio[pin].setInputValue(true);
  }

  runUntilAsleep() {
    const ms = this.run(4000);
    assert(this.processor.isAsleep, "the firmware does not go to sleep");
    return ms;
  }

  /** Holds a button down for so long, after a bounce. */
  hold(button, ms) {
    for (const [level, time] of [[false, 0.3], [true, 0.3], [false, ms], [true, 0]]) {
      this.chip.gpio[PINS[button]].setInputValue(level);
      this.run(time);
    }
  }

  press(...buttons) {
    for (const button of buttons) {
      this.hold(button, 12);
      this.runUntilAsleep();
    }
  }
}

function compare(machine, what, presses, ...flags) {
  assertSamePicture(what, machine.panel.colorAt, "lcd", presses, "--opening", "none", ...flags);
}

const inChinese = buildFirmware(board, "--all-features");
assertPicoBudget(`${board}, with every feature`, inChinese);
const chinese = new Handheld(inChinese);
chinese.runUntilAsleep();
compare(chinese, "in Chinese", [], "--lang", "zh");

const image = buildFirmware(board);
assertPicoBudget(board, image);
const first = new Handheld(image);
first.runUntilAsleep();
const { commands } = first.panel;
assert(first.isLit && [SLEEP_OUT, INVERSION_ON, DISPLAY_ON].every((code) => commands.has(code)), "the panel is dark");
// As in the panel's own sample code: rows and columns swapped, columns mirrored, 16-bit RGB.
assert.deepEqual([commands.get(ORIENTATION), commands.get(PIXEL_FORMAT)], [[0x60], [0x55]]);
compare(first, "a new game", []);

first.press("push", "menu");
compare(first, "the menu", ["select", "menu"]);
const rest = ["select", ...play(BLACK_WINS)];
first.press(...rest);
compare(first, "an undo, and a game to a win", ["select", "menu", ...rest]);

const second = new Handheld(image, first.savedFlash);
second.runUntilAsleep();
compare(second, "after power loss", [...play(BLACK_WINS), ...walk("f8", "h8")]);

assert.equal(second.wait(3000), 0, "the idle firmware wakes");
second.wait(DOZE_MS);
assert(!second.isLit, "the backlight stays on");
second.press("menu");
assert(second.isLit, "a press does not bring the light back");
compare(second, "woken by a press", [...play(BLACK_WINS), ...walk("f8", "h8")]);

// The Gomoku preset, with a minute each.
const swap2 = [...words("menu up up select right down down down down right select"), ...play("h9 j8 h8")];
const match = new Handheld(image);
match.runUntilAsleep();
match.press(...swap2);
const awakeMs = match.wait(2500);
compare(match, "Swap2's choice, as the clock runs", [...swap2, "wait:2.5"]);
console.log(`  a running clock keeps the processor awake for ${Math.ceil(awakeMs / 2)} ms a second`);
assert(awakeMs < 100, "the firmware does not sleep between seconds");
const resumed = new Handheld(image, match.savedFlash);
resumed.runUntilAsleep();
assert.equal(resumed.wait(3000), 0, "the clock runs before anyone is back");
resumed.press("select");
compare(resumed, "after power loss within the opening", swap2);

const opening = savedGame("h8", { white: MEDIUM });
const reply = new Handheld(image, opening);
reply.runUntilAsleep();
assert(firstEntries(reply.savedFlash)[1] > 1, "the computer's move is not in the store's second page");
console.log("  the computer has moved");

const third = new Handheld(image, savedGame("h8 i9", { white: MAX }));
third.runUntilAsleep();
third.press("left", "left");
third.hold("select", 12);
assert(third.run(150) >= 150, "the computer does not think");
const beforeCancel = third.savedFlash;
third.hold("select", 50);
const cancelMs = 50 + third.runUntilAsleep();
assert(cancelMs <= 100 && third.savedFlash.equals(beforeCancel), `the search went on for ${cancelMs} ms`);
console.log(`  a search is cancelled, and the processor asleep, ${Math.round(cancelMs)} ms after a 50 ms press begins`);
