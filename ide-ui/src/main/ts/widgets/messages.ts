const source = document.querySelector<HTMLMetaElement>('meta[name="pitelier-messages"]');
const messages = JSON.parse(source?.content ?? '{}') as Record<string, string>;

/** The text for a key of the server's resource bundle, with `{0}`, `{1}`… filled in. */
export function text(key: string, ...values: (string | number)[]): string {
  return (messages[key] ?? key).replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
