/**
 * The id that the code in the first address stands for, if the server has written it into the page, which saves
 * asking. It is given once, because a later address may hold another code.
 */
export function takeScannedId(): string | undefined {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="scanned-id"]');
  tag?.remove();
  return tag?.content;
}
