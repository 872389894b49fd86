import { useEffect } from "preact/hooks";
import { Cell, useCell } from "../base/cell";
import { call } from "../net/api";
import { useStored } from "../ui/stored";

const RETRY_MS = 1000;

/** Kept between scenes, so that the address never blinks while it is asked for again. */
const known = new Cell<string[]>([]);

/** The address that guests are sent to, and a way to try the server's next one. */
export function useAddress() {
  const addresses = useCell(known);
  const [chosen, choose] = useStored("address", addresses.join(), 0);
  useEffect(() => {
    let retry: number | undefined;
    const ask = async () => {
      const reply = await call<{ addresses: string[] }>("server");
      if (reply.error) retry = setTimeout(ask, RETRY_MS);
      else known.set(reply.body.addresses);
    };
    void ask();
    return () => clearTimeout(retry);
  }, []);
  return {
    index: chosen,
    shown: (addresses[chosen] ?? "").replace(/^http:\/\/|\/$/g, ""),
    next: addresses.length > 1 ? () => choose((chosen + 1) % addresses.length) : undefined,
  };
}
