/** Reads the board, and makes gestures on it with pointer events, in any version of the page. */
(() => {
  const LONG_PRESS_MS = 500;
  const wait = setTimeout;
  // A hold need not take its half second.
  self.setTimeout = (action, time, ...rest) => wait(action, time === LONG_PRESS_MS ? 0 : time, ...rest);
  const pause = () => new Promise((resolve) => wait(resolve, 5));

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const tilesOf = (set) => all("[data-tile]", set).sort((a, b) => a.offsetLeft - b.offsetLeft);
  const textOf = (set) => tilesOf(set).map(({ dataset }) => dataset.tile).join(" ");
  const sets = () => all("[data-zone=table] [data-set]");
  const button = (name) => all("button").find((one) => (one.ariaLabel ?? one.textContent) === name);

  function rack() {
    const shelves = document.querySelector("[data-zone=rack]");
    const number = (name) => Number.parseFloat(shelves.style.getPropertyValue(name));
    const [columns, rows] = [number("--columns"), Math.round(number("height") / number("--shelf"))];
    const slots = Array(columns * rows).fill(null);
    for (const tile of all("[data-tile]", shelves)) {
      const [row, column] = tile.style.getPropertyValue("--slot").split("/").map(Number);
      slots[(row - 1) * columns + column - 1] = tile;
    }
    return { columns, slots };
  }

  /** Of twin sets, the first is taken from and the last is added to. */
  function tileAt({ slot, set, at }, find = "find") {
    return set ? tilesOf(sets()[find]((one) => textOf(one) === set))[at] : rack().slots[slot];
  }

  /** A little to the right of it, so that the middle of a set is plainly in its right half. */
  function middleOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { clientX: x + width * 0.6, clientY: y + height / 2 };
  }

  /** The spot on the table that is farthest from any set. */
  function bareFelt() {
    const felt = document.querySelector("[data-zone=table]").getBoundingClientRect();
    const boxes = sets().map((set) => set.getBoundingClientRect());
    const room = ({ clientX: x, clientY: y }) =>
      Math.min(...boxes.map((b) => Math.hypot(Math.max(0, b.left - x, x - b.right), 2 * Math.max(0, b.top - y, y - b.bottom))));
    const spots = Array.from({ length: 200 }, (_, n) => ({
      clientX: felt.x + (felt.width * (2 + (n % 20))) / 24,
      clientY: felt.y + (felt.height * (1 + Math.floor(n / 20))) / 12,
    }));
    return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  async function make({ how, order, from, onto }) {
    if (how === "lay") return button("Lay sets").click();
    if (how === "sort") return button(order === "sets" ? "Sort into sets" : `Sort by ${order}`).click();
    const tile = tileAt(from);
    const send = (type, point) =>
      tile.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, pointerType: "mouse", ...point }));
    send("pointerdown", middleOf(tile));
    if (how === "hold") await pause();
    const end = onto ? middleOf(tileAt(onto, "findLast")) : bareFelt();
    send("pointermove", { ...end, clientY: end.clientY - 30 });
    send("pointermove", end);
    send("pointerup", end);
  }

  self.gestures = {
    read() {
      const { columns, slots } = rack();
      const faces = slots.map((tile) => tile?.dataset.tile ?? null);
      return { table: sets().map(textOf), columns, slots: faces, mayLaySets: Boolean(button("Lay sets")) };
    },
    async make(list) {
      for (const gesture of list) await make(gesture).then(pause);
    },
  };
})();
