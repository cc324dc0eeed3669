// Plays the `pico-touch` firmware in rp2040js with a trembling finger, and times its answers.

import assert from "node:assert/strict";
import { assertSamePicture, buildFirmware, firstEntries, savedGame } from "./common.js";
import { assertPicoBudget, DOZE_MS, Machine } from "./pico-machine.js";
import { Rp2040 } from "./rp2040.js";

const [SENSOR_SELECT, PEN] = [16, 17];
const [MEASURE_X, MEASURE_Y, MEASURE_Z1, MEASURE_Z2] = [0xd0, 0x90, 0xb0, 0xc0];
const [FAINT, FIRM] = [200, 1200];
const GAP_MS = 160;
const MAX = 4;
const BUDGET_MS = 50;
const [MENU, UNDO, PLAY] = [[280, 115], [280, 165], [280, 215]];
const CROSSES = [[30, 30], [290, 30], [160, 210]];

const at = (point) => [18 + 14 * (point.charCodeAt(0) - 97), 233 - 14 * Number(point.slice(1))];

/** With an XPT2046 whose axes are swapped, and one of them backwards. */
class Tablet extends Machine {
  finger = null;
  pressure = FIRM;
  #result = [];
  #readings = 0;

  constructor(image, flash) {
    super(Rp2040, image, [320, 240], flash);
    this.touch(null);
  }

  exchange(byte) {
    if (this.chip.gpio[SENSOR_SELECT].outputValue) {
      this.drawnAt = this.ms;
      return super.exchange(byte);
    }
    assert(this.chip.spi[1].clockFrequency <= 2e6, "the bus is too fast for the touch controller");
    if (byte === 0) return this.#result.shift();
    const [x, y] = this.finger ?? [0, 0];
    const jitter = ((this.#readings++ * 37) % 41) - 20;
    const plates = { [MEASURE_Z1]: this.pressure / 2, [MEASURE_Z2]: 4095 - this.pressure / 2 };
    const value = { [MEASURE_X]: 3800 - 15 * y, [MEASURE_Y]: 250 + 11 * x, ...plates }[byte] + jitter;
    this.#result = [value >> 5, (value << 3) & 255];
    return 0;
  }

  touch(pixel) {
    this.finger = pixel;
    this.chip.gpio[PEN].setInputValue(!pixel);
  }

  /** Waits until the processor has done next to nothing for a while. */
  settle() {
    for (let round = 0; this.wait(40) > 1; round++) assert(round < 100, "the firmware does not come to rest");
  }

  tap(...pixels) {
    for (const pixel of pixels) {
      this.touch(pixel);
      this.wait(100);
      this.touch(null);
      this.wait(GAP_MS + 40);
      this.settle();
    }
  }

  /** The milliseconds from a change of the finger until these pixels have all changed. */
  answerTime(finger, pixels) {
    const [start, before] = [this.ms, pixels.map((pixel) => this.panel.colorAt(...pixel))];
    this.touch(finger);
    while (pixels.some((pixel, index) => this.panel.colorAt(...pixel) === before[index])) {
      assert(this.ms - start < 500, "the screen does not answer");
      this.wait(0.25);
    }
    return this.ms - start;
  }
}

const image = buildFirmware("pico-touch", "--all-features");
assertPicoBudget("pico-touch, with every feature", image);

function compare(machine, what, taps, ...rest) {
  const script = taps.map(([x, y]) => `tap:${x},${y}`);
  assertSamePicture(what, machine.panel.colorAt, "touch", [...script, ...rest], "--lang", "zh", "--opening", "none");
}

const first = new Tablet(image, {});
first.wait(600);
first.settle();
for (const cross of CROSSES) {
  assert(first.isLit && first.panel.colorAt(...cross) === 0xffff, "there is no cross to touch");
  first.tap(cross);
}
first.settle();
compare(first, "calibrated, a new game", []);
const taps = [at("h8"), at("h8"), at("a1"), PLAY, UNDO, at("p16"), PLAY, at("h8")];
first.tap(...taps);
compare(first, "moves, an undo and the crosshair", taps);
first.pressure = FAINT;
first.tap(at("c3"));
first.pressure = FIRM;
first.touch(at("e5"));
for (const finger of [null, at("e5")]) (first.wait(140), first.touch(finger));
first.wait(140);
compare(first, "a faint touch, and a finger that drops out", taps, `hold:${at("e5")}`);
first.tap(at("e5"));
taps.push(at("e5"), at("h8"));
first.tap(at("h8"));
first.tap(MENU);
compare(first, "the menu", [...taps, MENU]);
assert.equal(first.wait(1000), 0, "the idle firmware wakes");

const { calibration } = first;
const second = new Tablet(image, { calibration, game: first.savedFlash });
second.wait(400);
second.settle();
second.tap(at("h8"));
compare(second, "after power loss", taps);
second.wait(DOZE_MS);
assert(!second.isLit, "the backlight stays on");
second.tap(at("h8"));
assert(second.isLit, "a touch does not bring the light back");
compare(second, "woken by a touch", taps);

// The Gomoku preset with a minute each, and then a second of it.
const form = [MENU, [60, 210], [100, 48], [100, 130], [60, 210], [60, 150]];
second.tap(...form);
const awakeMs = second.wait(1500);
compare(second, "Swap2, as the clock runs", [...taps, ...form], "wait:1.5");
assert(awakeMs < 50, "the firmware does not sleep between seconds");

const thinker = new Tablet(image, { calibration, game: savedGame("h8 i9 j8 i8 i7 g9 k6", { white: MAX }) });
while (!thinker.isLit) thinker.wait(10);
const crosshairEnds = (point) => [[0, at(point)[1]], [239, at(point)[1]], [at(point)[0], 0], [at(point)[0], 239]];
const times = { "a touch, to the whole crosshair": 0 };
const note = (what, ms) => (times[what] = Math.max(times[what] ?? 0, ms));
for (const point of ["c3", "i8", "n12"]) {
  note("a touch, to the whole crosshair", thinker.answerTime(at(point), crosshairEnds(point)));
  thinker.wait(60);
  thinker.touch(null);
  assert(thinker.wait(GAP_MS + 41) > GAP_MS + 40, "the computer does not think");
}
note("a drag, to the whole crosshair", (thinker.touch(at("n12")), thinker.wait(120), thinker.answerTime(at("e5"), crosshairEnds("e5"))));
thinker.touch(null);
thinker.wait(GAP_MS + 50);
note("a key, to its highlight", thinker.answerTime(MENU, [[300, 132]]));
note("its release, to the menu's first pixel", thinker.answerTime(null, [[8, 8]]));
const wholeMenu = times["its release, to the menu's first pixel"] - thinker.ms + (thinker.settle(), thinker.drawnAt);
assert.equal(firstEntries(thinker.savedFlash)[1], -1, "the computer has moved too early");
for (const [what, ms] of Object.entries(times)) console.log(`  while the engine thinks, ${what}: ${Math.ceil(ms)} ms`);
console.log(`  to the menu's last pixel: ${Math.ceil(wholeMenu)} ms`);
assert(Math.max(...Object.values(times)) <= BUDGET_MS, "the interface is over its budget");

const reply = new Tablet(image, { calibration, game: savedGame("h8", { white: 2 }) });
reply.wait(400);
reply.settle();
assert(firstEntries(reply.savedFlash)[1] > 1, "the computer's move is not in the store's second page");
console.log("  the computer has moved");
