// Words that cannot be read whole: clipped, broken in the middle, or spilling out of their box.
// `names` may be shortened or broken, because a name can be wider than any phone.
(names) => {
  const SLACK = 1;
  const faults = [];
  const isNamed = (text) => names.some((name) => text.includes([...name].slice(0, 6).join("")));

  function boxesOf(node, start, end) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width > 0);
  }

  function isOutside(box, element) {
    if (box.left < -SLACK || box.right > innerWidth + SLACK) return true;
    let scrolls = false;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const { overflowY } = getComputedStyle(frame);
      if (overflowY === "visible" && !frame.matches(".button, .choice, .chip, .card, li")) continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      if (box.left < left - SLACK || box.right > right + SLACK) return true;
      scrolls ||= overflowY === "auto";
      // A line's box is taller than its letters, so only its middle is held against the frame.
      const middle = (box.top + box.bottom) / 2;
      if (!scrolls && overflowY !== "visible" && (middle < top || middle > bottom)) return true;
    }
    return false;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    const element = node.parentElement;
    // The latest event gives way to the prompt by design, and is whole in the log.
    const isExempt = element.closest(".visually-hidden, .latest, .address, svg") || isNamed(node.data);
    if (isExempt || !element.checkVisibility()) continue;
    if (boxesOf(node, 0, node.length).some((box) => isOutside(box, element)))
      faults.push(`Cut off: ${node.data}`);
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      if (boxesOf(node, index, index + word.length).length > 1) faults.push(`Broken: ${word}`);
    }
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const list of document.querySelectorAll("select")) {
    const ARROW = 20;
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const room = list.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - ARROW;
    pen.font = font;
    for (const { text } of list.options) {
      if (!isNamed(text) && pen.measureText(text).width > room) faults.push(`Cut off: ${text}`);
    }
  }
  return faults;
};
