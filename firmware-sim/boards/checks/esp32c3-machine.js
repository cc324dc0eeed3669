// An ESP32-C3 as far as the firmware uses it: rp2350js's RISC-V core, the chip's memory map, and
// models of its timers, pins, I2C and ROM routines. The boot loader does not run.

import assert from "node:assert/strict";
import { RP2350 } from "rp2350js";
import { entryPoint, segments, symbols } from "./common.js";
import { romRoutines } from "./esp32c3-rom.js";

const CYCLES_PER_MS = 160_000;
const [ROM, ROM_END, PERIPHERALS] = [0x40000000, 0x40060000, 0x60000000];
/** Where each kind of memory is: its first address, its length, and its place in `memory`. */
const REGIONS = [
  [0x42000000, 0x100000, 0x100000], // flash, as code
  [0x3fc80000, 0x60000, 0], // RAM, as data
  [0x3c000000, 0x100000, 0x100000], // flash, as data
  [0x40380000, 0x60000, 0], // RAM, as code
  [0x50000000, 0x2000, 0x60000], // the real-time clock's RAM
];
const [GPIO_IN, I2C, TIMER, SYSTIMER, INTERRUPTS] = [0x6000403c, 0x60013000, 0x6001f000, 0x60023000, 0x600c2000];
const FLASH_COMMAND = 0x60002000;
const TIMER_SOURCE = 32;
const [MSTATUS, MTVEC, CYCLE_COUNT] = [0x300, 0x305, 0x7e2];
const INTERRUPTS_ON = 8;

export class Esp32c3 {
  memory = Buffer.alloc(0x200000);
  /** Each keeps what it is given, and starts at 0 unless it is here. */
  registers = new Map([[TIMER, 0x60002000]]);
  /** A bit for each pin. They are pulled up. */
  pins = -1;
  isRinging = false;
  logger = { info() {}, warn() {} };
  #fifo = [];
  #message = [];
  #alarmAt = Infinity;

  /** `onMessage` gets the bytes of each I2C transfer, from the address on. */
  constructor(image, flash, onMessage) {
    Object.assign(this, { flash, onMessage, core: new RP2350().riscvCore0 });
    for (const { address, bytes } of segments(image)) this.memory.set(bytes, this.place(address));
    Object.assign(this.core, { chip: this, pc: entryPoint(image) });
    // esp-hal counts on a stack, and on interrupts being on, as the boot loader hands over.
    this.core.csrs[MSTATUS] |= INTERRUPTS_ON;
    this.core.registerSet.setRegisterU(2, 0x3fcde000);
    const getCSR = this.core.getCSR.bind(this.core);
    this.core.getCSR = (csr, written) => (csr === CYCLE_COUNT ? this.core.cycles >>> 0 : getCSR(csr, written));
    this.names = symbols(image).filter(([, address]) => address >= ROM && address < ROM_END);
    this.routines = romRoutines(this);
  }

  get ms() {
    return this.core.cycles / CYCLES_PER_MS;
  }

  place(address) {
    for (const [start, length, place] of REGIONS) {
      if (address >= start && address < start + length) return place + address - start;
    }
    assert.fail(`no memory at ${address.toString(16)}, from ${this.core.pc.toString(16)}`);
  }

  readUint8 = (address) => this.#load(address >>> 0, 1);
  readUint16 = (address) => this.#load(address >>> 0, 2);
  readUint32 = (address) => this.#load(address >>> 0, 4);
  writeUint8 = (address, value) => this.#store(address >>> 0, value & 0xff, 1);
  writeUint16 = (address, value) => this.#store(address >>> 0, value & 0xffff, 2);
  writeUint32 = (address, value) => this.#store(address >>> 0, value >>> 0, 4);

  #load(address, length) {
    return address >= PERIPHERALS ? this.#read(address) >>> 0 : this.memory.readUIntLE(this.place(address), length);
  }

  #store(address, value, length) {
    if (address >= PERIPHERALS) this.#write(address, value);
    else this.memory.writeUIntLE(value, this.place(address), length);
  }

  /** Lets so much time pass, through sleep too. Returns how much of it the processor ran. */
  wait(ms) {
    const { core } = this;
    let asleep = 0;
    for (const end = core.cycles + ms * CYCLES_PER_MS; core.cycles < end; ) {
      if (core.cycles >= this.#alarmAt) this.#ring();
      if (this.isRinging) this.#interrupt();
      if (core.waiting) {
        const until = Math.min(end, this.#alarmAt);
        asleep += until - core.cycles;
        core.cycles = until;
      } else if (core.pc < ROM_END) {
        this.#callRom();
      } else {
        core.executeInstruction();
      }
    }
    return ms - asleep / CYCLES_PER_MS;
  }

  #stored(address) {
    return this.registers.get(address) ?? 0;
  }

  #read(address) {
    const ticks = Math.floor(this.core.cycles / 10);
    switch (address) {
      case GPIO_IN: return this.pins;
      case I2C + 0x08: return 1; // The last byte was acknowledged.
      case FLASH_COMMAND: return 0; // It is done,
      case FLASH_COMMAND + 0x58: return 0x1640ef; // and the chip holds 4 MiB.
      case SYSTIMER + 0x04: return 1 << 29; // The count is ready.
      case SYSTIMER + 0x40: return Math.floor(ticks / 2 ** 32);
      case SYSTIMER + 0x44: return ticks;
      case TIMER + 0x0c: return 0; // The count is ready.
      case TIMER + 0x68: return this.#stored(address) | (1 << 15); // The slow clock is measured,
      case TIMER + 0x6c: return (((this.#stored(TIMER + 0x68) >> 16) & 0x7fff) * 294) << 7; // at 136 kHz.
      case TIMER + 0x74: case TIMER + 0x78: case INTERRUPTS + 0xfc: return Number(this.isRinging);
      default: return this.#stored(address);
    }
  }

  #write(address, value) {
    this.registers.set(address, value);
    if (address === TIMER && this.#alarmAt === Infinity && value >>> 31 && value & (1 << 10)) {
      this.#alarmAt = this.core.cycles + this.#period();
    } else if (address === TIMER + 0x7c && value & 1) {
      this.isRinging = false;
    } else if (address === I2C + 0x1c) {
      this.#fifo.push(value & 255);
    } else if (address === I2C + 0x24) {
      this.registers.set(I2C + 0x20, this.#stored(I2C + 0x20) & ~value);
    } else if (address === I2C + 0x04 && value & (1 << 5)) {
      this.registers.set(address, value & ~(1 << 5));
      this.#runI2cCommands();
    }
  }

  /** In the processor's cycles. The timer counts the 40 MHz crystal or the 80 MHz bus, divided. */
  #period() {
    const control = this.#stored(TIMER);
    const cycles = this.#stored(TIMER + 0x10) * Math.max((control >> 13) & 0xffff, 2) * (control & (1 << 9) ? 4 : 2);
    assert.equal(cycles, CYCLES_PER_MS, "the timer's period is not a millisecond");
    return cycles;
  }

  /** As on the chip, an alarm turns itself off. */
  #ring() {
    const ALARM_ON = 1 << 10;
    this.isRinging ||= Boolean(this.#stored(TIMER) & ALARM_ON && this.#stored(TIMER + 0x70) & 1);
    this.registers.set(TIMER, (this.#stored(TIMER) & ~ALARM_ON) >>> 0);
    this.#alarmAt += this.#period();
  }

  #interrupt() {
    const { core } = this;
    const line = this.#stored(INTERRUPTS + 4 * TIMER_SOURCE);
    const isLetIn = (this.#stored(INTERRUPTS + 0x104) >> line) & 1 && this.#stored(INTERRUPTS + 0x114 + 4 * line) >= this.#stored(INTERRUPTS + 0x194);
    if (!isLetIn) return;
    core.waiting = false;
    if (!(core.csrs[MSTATUS] & INTERRUPTS_ON)) return;
    core.trapEntry(((1 << 31) | line) >>> 0);
    core.pc = (core.csrs[MTVEC] & ~3) + 4 * line;
  }

  #runI2cCommands() {
    const [WRITE, STOP, END] = [1, 2, 4];
    for (let at = I2C + 0x58; ; at += 4) {
      assert(at < I2C + 0x78, "the I2C commands do not end");
      const command = this.#stored(at);
      const [kind, count] = [(command >> 11) & 7, command & 255];
      this.registers.set(at, (command | (1 << 31)) >>> 0);
      if (kind === WRITE) {
        assert(this.#fifo.length >= count && this.#fifo.length <= 32, "the I2C queue runs dry or over");
        this.#message.push(...this.#fifo.splice(0, count));
        // Nine bits a byte, at 400 kHz.
        this.core.cycles += count * 9 * 400;
      }
      if (kind === STOP) this.onMessage(this.#message.splice(0));
      if (kind === STOP || kind === END) return this.registers.set(I2C + 0x20, kind === STOP ? 1 << 7 : 1 << 3);
    }
  }

  #callRom() {
    const { core } = this;
    const names = this.names.filter(([, address]) => address === core.pc).map(([name]) => name);
    const routine = names.map((name) => this.routines[name]).find(Boolean);
    assert(routine, `the ROM routine ${names} at ${core.pc.toString(16)} has no model`);
    const results = [routine(...[10, 11, 12, 13].map((index) => core.registerSet.getRegisterU(index))) ?? 0].flat();
    results.forEach((result, index) => core.registerSet.setRegisterU(10 + index, result >>> 0));
    core.pc = core.registerSet.getRegisterU(1);
    core.cycles += 20;
  }
}
