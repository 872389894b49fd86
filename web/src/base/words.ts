import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { fetchText } from "./assets";
import { Cell } from "./cell";
import { device } from "./storage";

type Lang = "ru" | "en";

const reads = (lang: Lang) => navigator.languages.some((tag) => tag.startsWith(lang));

export const language = new Cell<Lang>(device.get<Lang>("lang", reads("ru") ? "ru" : "en"));

let bundle = new FluentBundle(language.value);

export async function speak(lang: Lang): Promise<void> {
  const resource = new FluentResource(await fetchText(`locales/${lang}.ftl`));
  bundle = new FluentBundle(lang, { useIsolating: false });
  bundle.addResource(resource);
  document.documentElement.lang = lang;
  document.title = t("app-name");
  language.set(lang);
}

export function t(key: string, slots?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(key)?.value;
  const errors: Error[] = pattern ? [] : [new Error("no such message")];
  const words = pattern ? bundle.formatPattern(pattern, slots, errors) : key;
  for (const error of errors) console.error(`${key}: ${error.message}`);
  return words;
}

export const hasWords = (key: string): boolean => bundle.hasMessage(key);

/** «Аня, Боря и Вера»; past `most`, «Аня, Боря и ещё 5». */
export function listOf(items: readonly string[], most = items.length): string {
  if (items.length < 2) return items.join("");
  const head = items.slice(0, Math.max(1, Math.min(most, items.length) - 1));
  const first = head.join(", ");
  const rest = items.slice(head.length);
  return rest.length > 1
    ? t("list-more", { first, count: rest.length })
    : t("list-and", { first, last: rest.join("") });
}
