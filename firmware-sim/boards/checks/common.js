// What the checks need: builds, button scripts, saved games and the simulator's pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import crc32 from "crc-32";
import { PNG } from "pngjs";

const BOARDS = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(BOARDS, "../..");

export const BLACK_WINS = "h8 h9 i8 i9 j8 g9 g8 k8 f8";
export const DEEPEST_RENJU = readFileSync(join(ROOT, "tests/fixtures/deepest-renju.txt"), "utf8");

/** Builds one binary, and returns its path. */
function build(cwd, ...args) {
  const options = { cwd, encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] };
  const flags = ["build", "-q", "--locked", "--message-format=json-render-diagnostics", ...args];
  const messages = execFileSync("cargo", flags, options).trim().split("\n").map(JSON.parse);
  return messages.findLast((message) => message.executable).executable;
}

export const buildFirmware = (board, ...flags) => build(join(BOARDS, board), "--release", ...flags);

export const words = (text) => text.split(/\s+/).filter(Boolean);

const coordinates = (point) => [point.charCodeAt(0) - 97, Number(point.slice(1)) - 1];

/** The arrow presses between two points. */
export function walk(from, to) {
  const [[x0, y0], [x1, y1]] = [coordinates(from), coordinates(to)];
  const steps = (name, count) => Array(Math.max(count, 0)).fill(name);
  return [steps("right", x1 - x0), steps("left", x0 - x1), steps("up", y1 - y0), steps("down", y0 - y1)].flat();
}

/** The presses that play these moves from the middle of the board. */
export function play(moves) {
  const points = ["h8", ...words(moves)];
  return points.slice(1).flatMap((point, index) => [...walk(points[index], point), "select"]);
}

/** A store's first entry, for a 16x16 game. `rule` and the players are the record's codes. */
export function savedGame(moves, { rule = 0, black = 0, white = 0 }) {
  const points = words(moves).map(coordinates).map(([x, y]) => y * 16 + x);
  const record = Buffer.from([1, 16, rule, 0, 0, black, white, 0, 0, 0, 0, ...points, 0, 0, 0, 0]);
  record.writeInt32LE(crc32.buf(record.subarray(0, -4)), record.length - 4);
  const header = Buffer.from([1, 0, 0, 0, record.length & 255, record.length >> 8]);
  return Buffer.concat([header, header.map((byte) => ~byte), record]);
}

/** The numbers of the entries that start the store's pages of 4 KiB. A start begins a new page. */
export const firstEntries = (flash) => [0, 1, 2, 3].map((page) => flash.readInt32LE(4096 * page));

// Built before any machine starts, since QEMU takes a whole core while it waits.
const simulator = build(ROOT, "-p", "gomoku256-firmware-sim");

/** Fails unless `colorAt(x, y)` is, in 5-6-5 bits, what the simulator shows after these presses. */
export function assertSamePicture(what, colorAt, display, presses, ...flags) {
  const args = ["--display", display, "--script", presses.join(" "), "--png", "-", ...flags];
  const expected = PNG.sync.read(execFileSync(simulator, args, { stdio: "pipe" }));
  const marked = new PNG(expected);
  let wrong = 0;
  for (let pixel = 0; pixel < expected.width * expected.height; pixel++) {
    const [r, g, b] = expected.data.subarray(4 * pixel);
    const same = colorAt(pixel % expected.width, Math.floor(pixel / expected.width)) === rgb565(r, g, b);
    marked.data.set(same ? [r, g, b, 255] : [255, 0, 255, 255], 4 * pixel);
    wrong += !same;
  }
  if (wrong > 0) {
    const path = join(scratchFolder(), "difference.png");
    writeFileSync(path, PNG.sync.write(marked));
    assert.fail(`${what}: ${wrong} pixels differ from the simulator's; they are magenta in ${path}`);
  }
  console.log(`  same picture as the simulator: ${what}`);
}

export const rgb565 = (r, g, b) => ((r >> 3) << 11) | ((g >> 2) << 5) | (b >> 3);

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "gomoku256-"));

/** The parts of an ELF file that go into flash. */
export function segments(path) {
  const elf = readFileSync(path);
  const headers = Array.from({ length: elf.readUInt16LE(44) }, (_, index) => elf.readUInt32LE(28) + 32 * index);
  return headers.flatMap((at) => {
    const [type, offset, , address, length] = [0, 4, 8, 12, 16].map((field) => elf.readUInt32LE(at + field));
    return type === 1 && length > 0 ? [{ address, bytes: elf.subarray(offset, offset + length) }] : [];
  });
}

export const entryPoint = (path) => readFileSync(path).readUInt32LE(24);

/** The names of an ELF file's symbols, each with its address. */
export function symbols(path) {
  const elf = readFileSync(path);
  const section = (index) => [4, 16, 20, 24].map((field) => elf.readUInt32LE(elf.readUInt32LE(32) + 40 * index + field));
  const sections = Array.from({ length: elf.readUInt16LE(48) }, (_, index) => section(index));
  const [, start, length, link] = sections.find(([type]) => type === 2);
  return Array.from({ length: length / 16 }, (_, index) => {
    const name = sections[link][1] + elf.readUInt32LE(start + 16 * index);
    return [elf.toString("latin1", name, elf.indexOf(0, name)), elf.readUInt32LE(start + 16 * index + 4)];
  });
}

export const flashBytes = (path) => segments(path).reduce((sum, { bytes }) => sum + bytes.length, 0);
