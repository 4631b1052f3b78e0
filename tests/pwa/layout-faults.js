() => {
  const SLACK = 1;
  const faults = [];
  const describe = (element) => element.outerHTML.slice(0, 140);
  const scrolls = (style) => ["auto", "scroll"].includes(style.overflowY);

  function isCutOff(control) {
    const box = control.getBoundingClientRect();
    if (box.left < -SLACK || box.right > innerWidth + SLACK) return true;
    if (control.matches("button, .button") && control.scrollWidth > control.clientWidth + SLACK) return true;
    for (let parent = control.parentElement; parent !== document.body; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      if (style.overflowY === "visible") continue;
      const frame = parent.getBoundingClientRect();
      if (box.left < frame.left - SLACK || box.right > frame.right + SLACK) return true;
      if (scrolls(style)) return false;
      if (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK) return true;
    }
    return false;
  }

  function overlap(one, other) {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility() || element.closest(".visually-hidden")) continue;
    if (scrolls(getComputedStyle(element)) && element.scrollWidth > element.clientWidth + SLACK) {
      faults.push(`Scrolls sideways: ${describe(element)}`);
    }
    if (element.matches("button, a[href], input, select, [role=button]") && isCutOff(element)) {
      faults.push(`Cut off: ${describe(element)}`);
    }
  }
  const cards = [...document.querySelectorAll(".card, .podium, .game-card")];
  for (const [index, card] of cards.entries()) {
    if (cards.slice(index + 1).some((other) => overlap(card, other)))
      faults.push(`Covered: ${describe(card)}`);
  }
  return faults;
};
