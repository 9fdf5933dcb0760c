/** A player's actions on the table page, each with a look at what it moved or hid. See sight.py. */

(() => {
  const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
  const tilesOf = (parent) => all("[data-tile]", parent);
  const sets = () => all("[data-set]");
  const rack = () => tilesOf(document.querySelector("[data-zone=rack]"));
  const felt = () => document.querySelector(".felt").getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame);
  const button = (name) =>
    all("button").find(
      (one) =>
        (one.ariaLabel ?? one.textContent) === name &&
        one.checkVisibility({ visibilityProperty: true }),
    );

  let random;
  const below = (limit) => Math.floor(random.pop() * limit);
  const one = (items) => items[below(items.length)];

  function isInView(element) {
    const [box, view] = [element.getBoundingClientRect(), felt()];
    return box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
  }

  function middleOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  const tap = (element, point = middleOf(element)) =>
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, ...point }));

  function pick(tiles) {
    for (const tile of tiles) {
      if (tile.closest("[data-set]")) tile.scrollIntoView({ block: "nearest" });
      tile.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    }
    return tiles;
  }

  function putOn(tile) {
    tile.scrollIntoView({ block: "nearest" });
    tap(tile.parentElement, middleOf(tile));
  }

  /** Each set's tiles, and how far down the table its middle is. */
  const look = () =>
    sets().map((set) => ({
      tiles: tilesOf(set),
      height: set.offsetHeight,
      y: set.offsetTop + set.offsetHeight / 2,
    }));

  /** What has happened since `before`. `held` are the tiles that were picked up. */
  function judge(before, held, mustShow) {
    const after = look();
    const pairs = before.flatMap((was) => {
      const now = after.find(({ tiles }) => tiles.includes(was.tiles[0]));
      const isSame = now?.tiles.length === was.tiles.length;
      const isWhole = isSame && was.tiles.every((t) => now.tiles.includes(t) && !held.includes(t));
      return isWhole ? [{ was, now }] : [];
    });
    const order = (a, b) => (Math.abs(a.y - b.y) < 4 ? 0 : Math.sign(a.y - b.y));
    const isOffRow = ({ was, now }) =>
      Math.abs(now.y - was.y) >= 0.75 * was.height ||
      pairs.some((other) => order(was, other.was) !== order(now, other.now));
    const shifts = pairs.map(({ was, now }) => Math.abs(now.y - was.y));
    const shown = mustShow.filter((tile) => tile.closest("[data-set]"));
    const boxes = shown.map((tile) => tile.getBoundingClientRect());
    const span = Math.max(...boxes.map((b) => b.bottom)) - Math.min(...boxes.map((b) => b.top));
    return {
      off_row: pairs.some(isOffRow),
      shift: Math.max(0, ...shifts),
      hidden: !shown.every(isInView),
      scrolls: document.querySelector(".felt").classList.contains("scrolls"),
      too_far_apart: span > felt().height,
    };
  }

  const lonelyJokers = () => all("[data-set] > [data-tile=j]:first-child:nth-last-child(2)");
  let missedNewSet = false;

  function layOnNewSet(tiles) {
    pick(tiles);
    const target = button("New set");
    const { clientX, clientY } = middleOf(target);
    missedNewSet = !target.contains(document.elementFromPoint(clientX, clientY));
    tap(target);
    return tiles;
  }

  function addTo(set, tiles, onto = one(tilesOf(set))) {
    pick(tiles);
    putOn(onto);
    return tiles;
  }

  /** Each makes its move if the table allows one, and gives the tiles that it picked up. */
  const ACTIONS = {
    lay: () => rack().length > 2 && layOnNewSet(rack().slice(0, 3 + below(3))),
    add: () => rack().length && sets().length && addTo(one(sets()), [one(rack())]),
    split: () => sets().length && layOnNewSet([one(tilesOf(one(sets())))]),
    join() {
      const from = one(sets());
      const to = one(sets().filter((set) => set !== from));
      return to && addTo(to, tilesOf(from));
    },
    move() {
      if (!sets().length) return undefined;
      const [tiles, { x, y, width, height }] = [pick(tilesOf(one(sets()))), felt()];
      const point = { clientX: x + below(width), clientY: y + below(height) };
      tap(document.querySelector(".cloth"), point);
      return tiles;
    },
    free() {
      const joker = one(all("[data-set] [data-tile=j][data-stands-for]"));
      const faces = [...(joker?.dataset.standsFor ?? "")].map((c) => c + joker.dataset.numeral);
      const tile = tilesOf(document).findLast((each) => faces.includes(each.dataset.tile));
      return tile && addTo(joker.parentElement, [tile], joker);
    },
  };

  /** The tiles picked up in each step of this turn. */
  let steps = [];
  let remembered;

  self.sight = {
    /** @param {number[]} numbers from 0 to 1, to choose by */
    async act(count, numbers) {
      random = numbers;
      const results = [];
      for (let step = 0; step < count; step++) {
        const [action, before, lonely] = [one(Object.keys(ACTIONS)), look(), lonelyJokers()];
        missedNewSet = false;
        const held = ACTIONS[action]();
        if (!held) continue;
        await frame();
        if (held.some((tile) => tile.ariaPressed === "true" || !tile.closest("[data-set]")))
          throw new Error(`The page did not carry out "${action}".`);
        steps.push(held);
        const freed = lonelyJokers().filter((joker) => !lonely.includes(joker));
        const result = judge(before, held, [...held, ...(action === "free" ? freed : [])]);
        results.push({ action, ...result, hidden: result.hidden || missedNewSet });
      }
      return results;
    },

    async undoAll() {
      const results = [];
      while (button("Undo").ariaDisabled !== "true") {
        const before = look();
        button("Undo").click();
        await frame();
        results.push({ action: "undo", ...judge(before, steps.flat(), []) });
      }
      return results;
    },

    remember() {
      remembered = look();
      steps = [];
    },

    async judgeTurn(action) {
      await frame();
      await frame();
      const old = remembered.flatMap(({ tiles }) => tiles);
      const laid = sets().flatMap((set) => tilesOf(set).filter((tile) => !old.includes(tile)));
      return [{ action, ...judge(remembered, [], laid) }];
    },
  };
})();
