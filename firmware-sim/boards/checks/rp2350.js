// An RP2350 in rp2350js, which starts from the real boot ROM, with models of what that lacks: the
// flash chip's commands, the registers that say which clock is chosen, and the pins' interrupts.

import assert from "node:assert/strict";
import { BasePeripheral, ConsoleLogger, RP2350 } from "rp2350js";
import { executeLongArithmetic } from "./long-arithmetic.js";

const NANOS_PER_CYCLE = 1e9 / 150e6;
const ERRORS_ONLY = 3;
const [CLOCKS, PINS, FLASH_PINS, QMI] = [0x40010, 0x40028, 0x40030, 0x400d0];
const PIN_INTERRUPT_ENABLES = 0x248;
const [DIRECT_CSR, DIRECT_TX, DIRECT_RX] = [0, 4, 8];
const [CHIP_SELECTED, TX_EMPTY, RX_EMPTY] = [1 << 2, 1 << 11, 1 << 16];
const [PAGE_PROGRAM, WRITE_ENABLE, SECTOR_ERASE] = [0x02, 0x06, 0x20];

/** Each register keeps what it is given. */
class Registers extends BasePeripheral {
  values = new Map();
  readUint32 = (offset) => this.read(offset & 0xfff);
  writeUint32 = (offset, value) => this.write(offset, value);

  read(offset) {
    return this.values.get(offset) ?? 0;
  }

  write(offset, value) {
    this.values.set(offset, value);
  }
}

/** A clock has three registers: its source, its divider, and a bit for the source in use. */
class Clocks extends Registers {
  read(offset) {
    if (offset < 0x78 && offset % 12 === 8) return 1 << (super.read(offset - 8) & 3);
    return this.values.get(offset) ?? (offset < 0x78 && offset % 12 === 4 ? 1 << 16 : 0);
  }
}

/** The flash's interface in direct mode, with a chip behind it that is never busy. */
class SerialFlash extends Registers {
  #sent = [];
  #replies = 0;
  #mayWrite = false;

  constructor(chip, writableFrom) {
    super(chip, "QMI");
    Object.assign(this, { chip, writableFrom });
  }

  read(offset) {
    if (offset === DIRECT_RX) this.#replies = Math.max(this.#replies - 1, 0);
    if (offset !== DIRECT_CSR) return super.read(offset);
    return (super.read(offset) & ~RX_EMPTY) | TX_EMPTY | (this.#replies > 0 ? 0 : RX_EMPTY);
  }

  write(offset, value) {
    const [TWO_BYTES, NO_REPLY] = [1 << 18, 1 << 20];
    if (offset === DIRECT_TX) {
      this.#sent.push(value & 255);
      if (value & TWO_BYTES) this.#sent.push((value >> 8) & 255);
      if (!(value & NO_REPLY)) this.#replies++;
    } else if (offset === DIRECT_CSR && !(value & CHIP_SELECTED)) {
      this.#carryOut(this.#sent.splice(0));
    }
    super.write(offset, value);
  }

  #carryOut([command, high, middle, low, ...data]) {
    if (command === WRITE_ENABLE) this.#mayWrite = true;
    if (command !== PAGE_PROGRAM && command !== SECTOR_ERASE) return;
    const [{ flash, armCore0 }, at] = [this.chip, (high << 16) | (middle << 8) | low];
    assert(this.#mayWrite && at >= this.writableFrom, "a bad write or erase");
    assert(armCore0.regs.primask, "the flash is changed with interrupts on");
    this.#mayWrite = false;
    if (command === SECTOR_ERASE) flash.fill(0xff, at, at + 4096);
    else data.forEach((byte, index) => (flash[at + index] &= byte));
  }
}

/** Each of these six registers has four bits for each of eight pins. */
function addPinInterrupts(chip) {
  const bank = chip.peripherals[PINS];
  const [read, write] = [bank.readUint32.bind(bank), bank.writeUint32.bind(bank)];
  const pinsAt = (offset) => {
    const first = 2 * (offset - PIN_INTERRUPT_ENABLES);
    return first >= 0 && first < chip.gpio.length ? chip.gpio.slice(first, first + 8) : null;
  };
  bank.readUint32 = (offset) => pinsAt(offset)?.reduceRight((bits, pin) => (bits << 4) | pin.irqEnableMask, 0) ?? read(offset);
  bank.writeUint32 = (offset, value) => {
    if (!pinsAt(offset)) return write(offset, value);
    pinsAt(offset).forEach((pin, index) => (pin.irqEnableMask = (value >> (4 * index)) & 15));
    chip.updateIOInterrupt();
  };
}

export class Rp2350 {
  static FLASH_SIZE = 4 * 1024 * 1024;

  /** The program may change `flash` from `writableFrom` on. */
  constructor(flash, writableFrom) {
    const chip = new RP2350({ coreArch: "arm" });
    Object.assign(this, { chip, clock: chip.clock, core: chip.armCore0 });
    chip.logger = new ConsoleLogger(ERRORS_ONLY);
    chip.flash.set(flash);
    chip.peripherals[CLOCKS] = new Clocks(chip, "CLOCKS");
    chip.peripherals[FLASH_PINS] = new Registers(chip, "IO_QSPI");
    chip.peripherals[QMI] = new SerialFlash(chip, writableFrom);
    addPinInterrupts(chip);
  }

  /** A pending interrupt ends a sleep even while interrupts are off, which rp2350js overlooks. */
  get isAsleep() {
    if (!this.core.waiting) return false;
    const { nvicPending, nvicEnabled } = this.core.ppb();
    this.core.waiting = nvicPending.every((pending, bank) => !(pending & nvicEnabled[bank]));
    return this.core.waiting;
  }

  step() {
    const cycles = executeLongArithmetic(this.chip, this.core) ? 1 : this.core.executeInstruction();
    this.clock.tick(cycles * NANOS_PER_CYCLE);
  }
}
