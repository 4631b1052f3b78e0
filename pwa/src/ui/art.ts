const requested = new Set<string>();

/** Puts the symbols of an SVG file into the page, once. Referring to the file instead would blink at each redraw. */
export async function loadArt(url: string): Promise<void> {
  if (requested.has(url)) return;
  requested.add(url);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const { documentElement: symbols } = new DOMParser().parseFromString(
      await response.text(),
      "image/svg+xml",
    );
    symbols.setAttribute("class", "symbols");
    symbols.setAttribute("aria-hidden", "true");
    document.body.append(symbols);
  } catch {
    // The network is away. The next drawing asks again.
    requested.delete(url);
  }
}
