// Words that are faint in a screenshot. Forced dark mode changes what is painted but no computed style.
async (screenshot) => {
  const LEAST_CONTRAST = 3;
  const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);

  function contrastIn({ x, y, width, height }) {
    const { data } = pen.getImageData(x, y + height / 4, width, height / 2);
    const linear = (index) => (data[index] / 255) ** 2.2;
    const lights = Array.from({ length: data.length / 4 }, (_, pixel) => {
      return 0.2126 * linear(pixel * 4) + 0.7152 * linear(pixel * 4 + 1) + 0.0722 * linear(pixel * 4 + 2);
    }).sort((a, b) => a - b);
    return (lights.at(-1) + 0.05) / (lights[0] + 0.05);
  }

  // A tip lets touches through, so what it covers would pass for being on top.
  const tip = document.querySelector(".tip:not([hidden])");
  function isUnderTip(node, box) {
    const cover = tip?.getBoundingClientRect();
    return cover && !tip.contains(node) && box.top < cover.bottom && box.bottom > cover.top;
  }

  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    const range = new Range();
    range.selectNode(node);
    const box = [...range.getClientRects()].find(({ width, height }) => width >= 2 && height >= 2);
    if (!box || !/[\p{L}\p{N}]/u.test(node.data) || box.bottom > innerHeight) continue;
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (onTop !== node.parentElement || onTop.closest(":disabled, [aria-disabled=true]")) continue;
    if (!isUnderTip(node, box) && contrastIn(box) < LEAST_CONTRAST) faults.push(`Faint: ${node.data}`);
  }
  return faults;
};
