import { device } from "../base/storage";
import { randomId } from "./api";

/**
 * What lets this device into a room, kept under the page's address: `/482913` for its seat, `/482913/screen`
 * for its screen, and `/482913#…` for each further seat. Two tabs at one address are therefore one seat.
 */
export interface Pass {
  address: string;
  /** Made before joining, so that a repeated request gets the same seat. */
  key: string;
  token?: string;
  name?: string;
  /** The number to check while a claim to the seat waits for approval. */
  mark?: string;
}

const KEPT = 40;

/** The latest first. */
export const passes = (): Pass[] => device.get<Pass[]>("passes", []);

const others = (address: string) => passes().filter((pass) => pass.address !== address);

export const passFor = (address: string): Pass =>
  passes().find((pass) => pass.address === address) ?? { address, key: randomId(24) };

export const keepPass = (pass: Pass): void =>
  device.set("passes", [pass, ...others(pass.address)].slice(0, KEPT));

export const dropPass = (address: string): void => device.set("passes", others(address));

export const codeIn = (address: string): string => /^\/(\d{6})/.exec(address)?.[1] ?? "";

export const isScreen = (address: string): boolean => address.endsWith("/screen");

export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;
