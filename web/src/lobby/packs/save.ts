import type { Reply } from "../../net/api";
import { toast } from "../../ui/Toast";

// Safari asks before it saves, and needs the address until it has been answered.
const KEPT_MS = 60_000;

/** A workbook is fetched and then handed to the browser, since a plain link could carry no token. */
export async function save(name: string, fetching: Promise<Reply<Blob>>): Promise<void> {
  const reply = await fetching;
  if (reply.error) return toast(reply.error.message);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(reply.body);
  link.download = `${name}.xlsx`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
