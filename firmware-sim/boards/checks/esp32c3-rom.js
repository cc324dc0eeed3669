// What the ESP32-C3's ROM does for the firmware. Each routine takes the argument registers.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

const POWER_ON = 1;
const SECTOR = 4096;
/** The `nvs` partition of the usual partition table. */
export const [NVS_START, NVS_END] = [0x9000, 0xf000];

const long = (low, high) => (BigInt(high) << 32n) | BigInt(low);
const halves = (value) => [value, value >> 32n].map((half) => Number(BigInt.asUintN(32, half)));
const onLongs = (operation) => (a, b, c, d) => halves(operation(long(a, b), long(c, d)));
const ones = (value) => value.toString(2).replaceAll("0", "").length;
const nothing = () => {};

export function romRoutines(machine) {
  const ram = (address, length) => (length === 0 ? Buffer.alloc(0) : machine.memory.subarray(machine.place(address)).subarray(0, length));
  const copy = (to, from, length) => (ram(from, length).copy(ram(to, length)), to);
  const compare = (left, right, length) => ram(left, length).compare(ram(right, length));
  const writable = (at, length) => {
    assert(at >= NVS_START && at + length <= NVS_END && at % 4 === 0 && length % 4 === 0, "a bad write or erase");
    return machine.flash.subarray(at, at + length);
  };
  let md5;
  return {
    memcpy: copy,
    memmove: copy,
    memset: (to, byte, length) => (ram(to, length).fill(byte & 255), to),
    memcmp: compare,
    __udivdi3: onLongs((a, b) => a / b),
    __umoddi3: onLongs((a, b) => a % b),
    __clzsi2: Math.clz32,
    __ctzsi2: (value) => 31 - Math.clz32(value & -value),
    __popcountsi2: ones,
    esp_rom_md5_init: () => void (md5 = createHash("md5")),
    esp_rom_md5_update: (_, from, length) => void md5.update(ram(from, length)),
    esp_rom_md5_final: (to) => void md5.digest().copy(ram(to, 16)),
    rtc_get_reset_reason: () => POWER_ON,
    esp_rom_regi2c_read: () => 0,
    rom_i2c_writeReg: nothing,
    ets_update_cpu_frequency: nothing,
    ets_delay_us: (micros) => void (machine.core.cycles += 160 * micros),
    esp_rom_spiflash_unlock: nothing,
    esp_rom_spiflash_read: (at, to, length) => void machine.flash.copy(ram(to, length), 0, at, at + length),
    esp_rom_spiflash_erase_sector: (sector) => void writable(sector * SECTOR, SECTOR).fill(0xff),
    esp_rom_spiflash_write: (at, from, length) => writable(at, length).forEach((byte, index, bytes) => (bytes[index] &= ram(from, length)[index])),
  };
}
