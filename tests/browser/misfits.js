/** Lists the text on a page that does not fit where it is. */
() => {
  const SLACK = 1.5;
  const found = [];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // Players' names and the last move have no greatest length, so they are meant to be cut short.
  // So are the labels at the edge of a part of a photo.
  const EXEMPT = ".visually-hidden, .players .name, .narrow, .ticker, .drawing";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(EXEMPT);

  const linesOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((line) => line.width > 0);
  };

  /** Whether a line of text leaves its button, the screen or anything that would clip it. */
  const escapes = (line, element) => {
    const middle = (line.top + line.bottom) / 2;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(box);
      if (textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth) return true;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isFrame = box.matches("button, .button, .card");
      scrollsAcross ||= overflowX === "auto" && box.querySelector(":scope > table") !== null;
      scrollsDown ||= overflowY === "auto";
      const isWider = line.left < left - SLACK || line.right > right + SLACK;
      const isTaller = middle < top || middle > bottom;
      if (isWider && !scrollsAcross && (isFrame || overflowX !== "visible")) return true;
      if (isTaller && !scrollsDown && (isFrame || overflowY !== "visible")) return true;
    }
    return !scrollsAcross && (line.left < -SLACK || line.right > innerWidth + SLACK);
  };

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!isShown(node.parentElement)) continue;
    if (linesOf(node, 0, node.length).some((line) => escapes(line, node.parentElement))) {
      found.push(`clipped: ${node.data}`);
    }
    // A name such as "Ann B." keeps its full stop on the right, also on a page that runs from there.
    for (const { index } of node.data.matchAll(/[A-Z]\.$/g)) {
      const [[letter], [stop]] = [index, index + 1].map((at) => linesOf(node, at, at + 1));
      if (stop && stop.left < letter.left) found.push(`runs the wrong way: ${node.data}`);
    }
    // Chinese and Japanese lines may break between any two characters.
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}--[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]]{2,}/gv)) {
      // A range that starts after a soft hyphen takes in the hyphen, on the line above.
      const start = node.data[index - 1] === "\u00ad" ? index + 1 : index;
      const tops = linesOf(node, start, index + word.length).map((line) => line.top);
      if (new Set(tops).size > 1 && !node.data.startsWith(location.origin)) found.push(`broken word: ${word}`);
    }
  }

  for (const button of [...scope.querySelectorAll(".button.round")].filter(isShown)) {
    const { left, right } = button.getBoundingClientRect();
    if (left < -SLACK || right > innerWidth + SLACK) found.push(`off the screen: ${button.ariaLabel}`);
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of [...scope.querySelectorAll("select, input[placeholder]")].filter(isShown)) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const texts = field.options ? [...field.options].map((one) => one.text) : [field.placeholder];
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    for (const text of texts) {
      if (ruler.measureText(text).width > room + SLACK) found.push(`too long for its field: ${text}`);
    }
  }

  const felt = document.querySelector(".felt")?.getBoundingClientRect();
  for (const message of document.querySelectorAll(".status .words, :is(body, .status) > .toast, .connection")) {
    const { top, bottom, height } = message.getBoundingClientRect();
    if (felt && height && bottom > felt.top + SLACK && top < felt.bottom - SLACK) {
      found.push(`lies over the table: ${message.textContent}`);
    }
    if (message.scrollHeight > message.clientHeight + SLACK) found.push(`scrolls: ${message.textContent}`);
  }

  for (const pane of [document.documentElement, scope]) {
    if (pane.scrollWidth > pane.clientWidth) found.push(`${pane.localName} scrolls sideways`);
  }
  return found;
};
