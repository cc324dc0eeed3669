// A Pico or a Pico 2 in an emulator, with a model of the panel on its SPI bus.

import assert from "node:assert/strict";
import { flashBytes, segments } from "./common.js";

const FLASH_START = 0x10000000;
const [DATA_OR_COMMAND, CHIP_SELECT, BACKLIGHT] = [8, 9, 13];

/** After this long, every Pico firmware turns its backlight off. */
export const DOZE_MS = 5 * 60_000;

export function assertPicoBudget(name, image) {
  const [used, budget] = [flashBytes(image), 160 * 1024];
  console.log(`${name}: flash ${used} of ${budget} bytes`);
  assert(used <= budget, "the firmware is over its budget");
}

/** An ST7789, as far as its window, pixel and mode commands go. */
class Panel {
  /** The parameters last given to each command. */
  commands = new Map();
  #bytes = [];

  constructor(width, height) {
    Object.assign(this, { width, height, pixels: new Int32Array(width * height).fill(-1) });
  }

  colorAt = (x, y) => this.pixels[y * this.width + x];

  receive(byte, isData) {
    if (!isData) {
      this.commands.set(byte, (this.#bytes = []));
      [this.isWriting, this.written] = [byte === 0x2c, 0];
    } else if (this.#bytes.push(byte) === 2 && this.isWriting) {
      const [[left, right], [top, bottom]] = [this.#range(0x2a), this.#range(0x2b)];
      const width = right - left + 1;
      const [x, y] = [left + (this.written % width), top + Math.floor(this.written++ / width)];
      assert(x < this.width && y < this.height && y <= bottom, `a pixel outside the panel or its window, at ${x}, ${y}`);
      this.pixels[y * this.width + x] = this.#bytes.pop() | (this.#bytes.pop() << 8);
    }
  }

  #range(command) {
    const [a, b, c, d] = this.commands.get(command);
    return [(a << 8) | b, (c << 8) | d];
  }
}

export class Machine {
  /** `game` and `calibration` are what their pages of flash start with. */
  constructor(Processor, image, [width, height], { game = [], calibration = [] }) {
    const flash = Buffer.alloc(Processor.FLASH_SIZE, 0xff);
    this.gameAt = flash.length - 16 * 1024;
    this.calibrationAt = this.gameAt - 4096;
    for (const { address, bytes } of segments(image)) flash.set(bytes, address - FLASH_START);
    flash.set(game, this.gameAt);
    flash.set(calibration, this.calibrationAt);
    this.panel = new Panel(width, height);
    this.processor = new Processor(flash, this.calibrationAt);
    ({ chip: this.chip, clock: this.clock } = this.processor);
    const { chip } = this;
    const bus = chip.spi[1];
    const sent = this.clock.createAlarm(() => bus.completeTransmit(this.reply));
    bus.onTransmit = (frame) => {
      if (bus.dataBits === 16) this.exchange(frame >> 8);
      this.reply = this.exchange(frame & 255);
      sent.schedule((bus.dataBits * 1e9) / bus.clockFrequency);
    };
  }

  /** Gives a byte of the SPI bus to the chip that is selected, and returns that chip's. */
  exchange(byte) {
    const { gpio } = this.chip;
    if (!gpio[CHIP_SELECT].outputValue) this.panel.receive(byte, gpio[DATA_OR_COMMAND].outputValue);
    return 0;
  }

  get calibration() {
    return Buffer.from(this.chip.flash.subarray(this.calibrationAt, this.gameAt));
  }

  get ms() {
    return this.clock.nanos / 1e6;
  }

  get savedFlash() {
    return Buffer.from(this.chip.flash.subarray(this.gameAt, this.gameAt + 16 * 1024));
  }

  get isLit() {
    return this.chip.gpio[BACKLIGHT].outputValue;
  }

  /** Runs for so long, or until the processor sleeps. Returns the milliseconds that passed. */
  run(ms) {
    const { processor, clock } = this;
    const start = clock.nanos;
    while (clock.nanos - start < ms * 1e6 && !processor.isAsleep) processor.step();
    return (clock.nanos - start) / 1e6;
  }

  /** Lets so much time pass, through sleep too. Returns how much of it the processor ran. */
  wait(ms) {
    let busy = 0;
    for (const end = this.ms + ms; this.ms < end; ) {
      busy += this.run(end - this.ms);
      if (this.processor.isAsleep) this.clock.tick(Math.min(this.clock.nanosToNextAlarm || 1e6, 1e6));
    }
    return busy;
  }
}
