// Checks the `esp32c3` image's layout and size, and plays it with a knob on a model of the chip.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { assertSamePicture, BLACK_WINS, buildFirmware, entryPoint, flashBytes, savedGame, segments, walk, words } from "./common.js";
import { Esp32c3 } from "./esp32c3-machine.js";
import { NVS_END, NVS_START } from "./esp32c3-rom.js";

const BUDGET = 160 * 1024;
const DOZE_MS = 2 * 60_000;
const [A, B, BUTTON] = [1 << 0, 1 << 1, 1 << 3];
const MEDIUM = 2;

/** What the boot loader asks of an image. */
function assertLayout(image) {
  const areas = { DROM: [0x3c000000, 0x3c800000], DRAM: [0x3fc80000, 0x3fcde710], IRAM: [0x40380000, 0x403ce000], IROM: [0x42000000, 0x42800000] };
  const areaOf = (start, end) => Object.keys(areas).find((name) => start >= areas[name][0] && end <= areas[name][1]);
  const parts = segments(image).map(({ address, bytes }) => ({ area: areaOf(address, address + bytes.length), bytes }));
  assert.deepEqual(parts.map(({ area }) => area).sort(), Object.keys(areas).sort(), "each kind of memory takes one segment");
  assert.equal(parts.find(({ area }) => area === "DROM").bytes.readUInt32LE(0), 0xabcd5432, "the app's descriptor is not first");
  assert(["IRAM", "IROM"].includes(areaOf(entryPoint(image), entryPoint(image))), "the entry point is no code");
  console.log(`esp32c3, with every feature: flash ${flashBytes(image)} of ${BUDGET} bytes`);
  assert(flashBytes(image) <= BUDGET, "the firmware is over its budget");
}

/** Flash with a partition table that has `nvs`, and this at that partition's start. */
function flashWith(game) {
  const [flash, entry] = [Buffer.alloc(0x10000, 0xff), Buffer.alloc(32)];
  entry.set([0xaa, 0x50, 1, 2]);
  entry.writeUInt32LE(NVS_START, 4);
  entry.writeUInt32LE(NVS_END - NVS_START, 8);
  entry.write("nvs", 12);
  flash.set([...entry, 0xeb, 0xeb, ...Buffer.alloc(14, 0xff), ...createHash("md5").update(entry).digest()], 0x8000);
  flash.set(game, NVS_START);
  return flash;
}

/** An SSD1306, as far as its window, pixel and power commands go. */
class Panel {
  isOn = false;
  #pages = new Int16Array(128 * 8).fill(-1);
  #window = { 0x21: [0, 127], 0x22: [0, 7] };
  #written = 0;

  colorAt = (x, y) => {
    const byte = this.#pages[128 * (y >> 3) + x];
    return byte < 0 ? -1 : ((byte >> (y & 7)) & 1) * 0xffff;
  };

  receive = ([address, control, ...bytes]) => {
    assert.equal(address, 0x3c << 1, "a transfer to another chip");
    const [command, ...range] = bytes;
    if (control === 0x40) {
      const [[left, right], [top]] = [this.#window[0x21], this.#window[0x22]];
      const width = right - left + 1;
      for (const byte of bytes) this.#pages[128 * (top + Math.floor(this.#written / width)) + left + (this.#written++ % width)] = byte;
    } else if (command in this.#window) {
      this.#window[command] = range;
      this.#written = 0;
    } else if (command >> 1 === 0xae >> 1) {
      this.isOn = Boolean(command & 1);
    }
  };
}

class Gadget {
  panel = new Panel();

  constructor(image, flash) {
    this.chip = new Esp32c3(image, flash, this.panel.receive);
    this.settle();
  }

  settle() {
    for (let round = 0; this.chip.wait(30) > 1; round++) assert(round < 40, "the firmware does not come to rest");
  }

  /** Closes these contacts, one set after another, each for so long. Then all are open. */
  close(sets, ms) {
    for (const closed of [...sets, 0]) {
      this.chip.pins = ~closed;
      this.chip.wait(closed ? ms : 2);
    }
  }

  /** A turn does not wait for the picture, so its clicks come while that is sent. */
  use(inputs) {
    for (const input of inputs) {
      if (input === "next") this.close([A, A | B, B], 2);
      else if (input === "previous") this.close([B, A | B, A], 2);
      else (this.close([BUTTON], input === "menu" ? 700 : 40), this.settle());
    }
    this.settle();
  }

  compare(what, inputs) {
    assert(this.panel.isOn, "the screen is off");
    assertSamePicture(what, this.panel.colorAt, "oled", inputs, "--input", "knob", "--lang", "zh", "--opening", "none");
  }
}

function turns(from, to) {
  const steps = walk(from, to);
  const clicks = (forward, back) => steps.flatMap((step) => ({ [forward]: ["next"], [back]: ["previous"] })[step] ?? []);
  return [...clicks("right", "left"), "select", ...clicks("up", "down"), "select"];
}

const image = buildFirmware("esp32c3", "--all-features");
assertLayout(image);

const flash = flashWith([]);
const first = new Gadget(image, flash);
first.compare("a new game", []);
const opening = [...turns("h8", "a16"), "menu", "next"];
first.use(opening);
first.compare("a quick turn, a stone and the menu", opening);
const points = ["a16", ...words(BLACK_WINS)];
const game = ["previous", "select", ...points.slice(1).flatMap((point, index) => turns(points[index], point))];
first.use(game);
first.compare("an undo, and a game to a win", [...opening, ...game]);

const second = new Gadget(image, flash);
const restored = [...opening, ...game, "next", "next"];
second.compare("after power loss", restored);
second.chip.wait(DOZE_MS);
assert(!second.panel.isOn, "the screen stays on");
second.use(["menu"]);
second.compare("woken by a press", restored);

const reply = flashWith(savedGame("h8", { white: MEDIUM }));
new Gadget(image, reply);
assert(reply.readInt32LE(NVS_START + 4096) > 1, "the computer's move is not in the store's second page");
console.log("  the computer has moved");
