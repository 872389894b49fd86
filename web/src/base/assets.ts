const BASE = (document.currentScript as HTMLScriptElement).src.replace(/app\.js$/, "");

/** The build that this page came from, as its address names it. */
export const BUILD = BASE.split("/").slice(-2)[0];

export const asset = (name: string): string => BASE + name;

export async function fetchText(name: string): Promise<string> {
  const reply = await fetch(asset(name));
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  return reply.text();
}
