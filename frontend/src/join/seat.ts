import type { Admission } from "../api/types";
import { slot } from "../sync/storage";

/** Who is at this tablet, and when they last `touched` it. */
export type Seat = Admission & { touched: number };

/** After this long without a touch, another child may have sat down. */
const BREAK_MS = 15 * 60_000;

// The tab's own seat comes first, so that two tabs can be two pupils. The tablet's outlives it.
const ofTab = slot<Seat>("tab", "seat");
const ofTablet = slot<Seat>("device", "seat");

export function savedSeat(): Seat | null {
  return ofTab.read() ?? ofTablet.read();
}

export function saveSeat(seat: Seat): void {
  ofTab.write(seat);
  ofTablet.write(seat);
}

export function forgetSeat(): void {
  if (ofTablet.read()?.token === savedSeat()?.token) ofTablet.write(null);
  ofTab.write(null);
}

export function isAfterBreak(seat: Seat): boolean {
  return Date.now() - seat.touched > BREAK_MS;
}

/** Codes are read off a wall: any letter case, spaces and dashes will do. */
export function cleanCode(typed: string): string {
  return typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
