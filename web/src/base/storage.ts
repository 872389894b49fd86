/** What a device remembers. Where the browser forbids storage, it lasts as long as the page. */
class Shelf {
  private readonly unsaved = new Map<string, unknown>();

  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  get<T>(key: string, fallback: T): T {
    if (this.unsaved.has(key)) return (this.unsaved.get(key) as T | null) ?? fallback;
    try {
      return JSON.parse(window[this.area].getItem(`igroteka:${key}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  set(key: string, value: unknown): void {
    try {
      window[this.area].setItem(`igroteka:${key}`, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

export const device = new Shelf("localStorage");
export const tab = new Shelf("sessionStorage");
