// Two instructions of 64-bit arithmetic that rp2350js 2.0 gets wrong: UMLAL rounds its sum to 53
// bits, and SBCS.W loses the borrow when it subtracts 0xFFFFFFFF.

const [UMLAL, SBCS] = [0xfbe0, 0xeb70];

/** Executes the core's next instruction if it is one of the two, and says whether it was. */
export function executeLongArithmetic(chip, { regs, interruptsUpdated }) {
  const first = chip.readUint16(regs.pc & ~1);
  const opcode = first & 0xfff0;
  if ((opcode !== UMLAL && opcode !== SBCS) || regs.itState !== 0 || interruptsUpdated) return false;
  const second = chip.readUint16((regs.pc & ~1) + 2);
  // Anything else in these bits is another instruction, or a shift.
  if (second & (opcode === UMLAL ? 0x00f0 : 0x70f0)) return false;
  const [n, m, low, target] = [first & 15, second & 15, second >> 12, (second >> 8) & 15];
  const value = (register) => regs.r[register] >>> 0;
  if (opcode === UMLAL) {
    const sum = BigInt(value(n)) * BigInt(value(m)) + BigInt(value(low)) + (BigInt(value(target)) << 32n);
    regs.r[low] = Number(BigInt.asUintN(32, sum));
    regs.r[target] = Number(BigInt.asUintN(32, sum >> 32n));
  } else {
    const borrow = regs.C ? 0 : 1;
    const [unsigned, signed] = [value(n) - value(m) - borrow, (value(n) | 0) - (value(m) | 0) - borrow];
    Object.assign(regs, { N: (unsigned | 0) < 0, Z: (unsigned | 0) === 0, C: unsigned >= 0, V: signed !== (signed | 0) });
    regs.r[target] = unsigned;
  }
  regs.pc += 4;
  return true;
}
