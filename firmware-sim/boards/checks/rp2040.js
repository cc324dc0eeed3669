// An RP2040 in rp2040js, with a model of what that lacks: the boot ROM's flash routines.

import assert from "node:assert/strict";
import { ConsoleLogger, LogLevel, Simulator } from "rp2040js";

const FLASH_START = 0x10000000;
const ROM_END = 0x4000;
const XIP_STREAM_COUNT = 0x14000018;
const NANOS_PER_CYCLE = 8;

export class Rp2040 {
  static FLASH_SIZE = 2 * 1024 * 1024;

  /** The program may change `flash` from `writableFrom` on. */
  constructor(flash, writableFrom) {
    const { rp2040: chip, clock } = new Simulator();
    Object.assign(this, { chip, clock, core: chip.core, writableFrom });
    chip.logger = new ConsoleLogger(LogLevel.Error);
    chip.flash.set(flash);
    // The ROM's header points to its look-up function, which is at 0x100 here.
    chip.bootrom[0x18 / 4] = 0x101;
    // rp2040js has no XIP controller, whose stream Embassy waits to be empty.
    const read = chip.readUint32.bind(chip);
    chip.readUint32 = (address) => (address === XIP_STREAM_COUNT ? 0 : read(address));
    // As the ROM does: run the flash's first 256 bytes from the top of RAM.
    chip.sram.set(chip.flash.subarray(0, 256), 0x41f00);
    Object.assign(chip.core, { PC: 0x20041f00, SP: 0x20041f00, LR: 0 });
  }

  get isAsleep() {
    return this.core.waiting;
  }

  step() {
    if (this.core.PC < ROM_END) this.#callRom();
    else this.clock.tick(this.core.executeInstruction() * NANOS_PER_CYCLE);
  }

  /** A routine's address is made from its two-letter code. Each holds the caller to its contract. */
  #callRom() {
    const { core, flash, sram } = this.chip;
    const [r0, r1, r2] = core.registers;
    const routines = {
      C4: () => sram.set(flash.subarray(r1 - FLASH_START, r1 - FLASH_START + r2), r0 - 0x20000000),
      IF: () => {},
      EX: () => assert(core.PM && core.LR >= 0x20000000, "leaving XIP from flash, or with interrupts on"),
      FC: () => {},
      RE: () => {
        assert(r0 >= this.writableFrom && r0 % 4096 === 0 && r1 % 4096 === 0, "a bad erase");
        flash.fill(0xff, r0, r0 + r1);
      },
      RP: () => {
        assert(r0 >= this.writableFrom && r0 % 256 === 0 && r2 % 256 === 0 && r1 >= 0x20000000, "a bad write");
        for (let index = 0; index < r2; index++) flash[r0 + index] &= sram[r1 - 0x20000000 + index];
      },
    };
    const codes = Object.keys(routines);
    if (core.PC === 0x100) {
      const code = String.fromCharCode(r1 & 255, r1 >> 8);
      assert(codes.includes(code), `the ROM routine ${code} has no model`);
      core.registers[0] = 0x201 + 4 * codes.indexOf(code);
    } else {
      routines[codes[(core.PC - 0x200) / 4]]();
    }
    core.PC = core.LR & ~1;
  }
}
