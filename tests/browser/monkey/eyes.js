/** What the monkey sees of a page: things to touch, and the work that is on it. */
(() => {
  const monkey = (window.monkey ??= {});
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const faces = (scope) => all("[data-tile]", scope).map((tile) => tile.dataset.tile);
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true });
  const tool = (name) => document.querySelector(`.tools [aria-label="${name}"]`);
  const can = (name) => !tool(name).hasAttribute("aria-disabled");
  let listed = [];

  monkey.nameOf = (one) => {
    const label = one.labels?.[0]?.firstChild ?? one;
    const name = one.dataset.tile ?? one.ariaLabel ?? label.textContent.trim();
    return name.slice(0, 40) || `.${one.className}`;
  };
  monkey.sets = () => all("[data-zone=table] [data-set]").map((set) => faces(set).join(" ")).sort();
  monkey.rack = () => all("[data-zone=rack]").filter(isShown).flatMap(faces).sort();
  monkey.curtain = () =>
    all(".placard").find((card) => card.textContent.includes("Show my tiles"))?.ariaLabel;

  /** The names of what matches and can be reached, each with a number for its parent. */
  monkey.list = (selector) => {
    const scope = all("dialog[open]").at(-1) ?? document;
    const leadsOut = (one) => one.href && one.origin !== location.origin;
    listed = all(selector, scope).filter(
      (one) => isShown(one) && !one.closest("[inert], [aria-disabled], :disabled") && !leadsOut(one),
    );
    const parents = listed.map((one) => one.parentElement);
    return listed.map((one) => [monkey.nameOf(one), parents.indexOf(one.parentElement)]);
  };

  monkey.hasAside = () => Boolean(document.querySelector("dialog[open]:not(:has(form))"));
  monkey.listed = (place) => listed[place];

  monkey.middleOf = (place) => {
    const middle = () => {
      const { x, y, width, height } = listed[place].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    if (!listed[place].contains(document.elementFromPoint(...middle()))) {
      listed[place].scrollIntoView({ block: "center", behavior: "instant" });
    }
    return middle();
  };

  /** Every table that Undo and Redo lead to. It ends where it began. */
  async function history() {
    const walk = async (name, most = 200) => {
      const tables = [];
      while (tables.length < most && can(name)) {
        tool(name).click();
        await new Promise((drawn) => setTimeout(drawn)); // or the button would still look usable
        tables.push(monkey.sets().join(" / "));
      }
      return tables;
    };
    const earlier = await walk("Undo");
    const every = await walk("Redo");
    await walk("Undo", every.length - earlier.length);
    return { earlier, later: every.slice(earlier.length) };
  }

  async function board(withHistory) {
    // With the last tile played, a puzzle or the lesson may be over, and rightly start afresh.
    if (!document.querySelector(".board[data-mode=play]") || !monkey.rack().length) return {};
    const laid = { table: monkey.sets(), rack: monkey.rack(), undo: can("Undo"), redo: can("Redo") };
    return withHistory ? { ...laid, history: await history() } : laid;
  }

  function entries() {
    const fields = all("input:not([readonly], [type=file]), select, textarea").filter(
      (field) => !field.closest("dialog") || field.closest("form"),
    );
    const entry = (field) => (/checkbox|radio/.test(field.type) ? field.checked : field.value);
    const named = fields.map((field, place) => [`${monkey.nameOf(field)} #${place}`, entry(field)]);
    const scores = all(".sheet table").map((table) => ["scores", table.textContent]);
    const given = all(".given .read-rows").map((rows, at) => [`tiles #${at}`, all(".key", rows).map(monkey.nameOf).join()]);
    return Object.fromEntries([...named, ...scores, ...given].filter(([, value]) => value !== ""));
  }

  monkey.work = async (withHistory) => ({ ...(await board(withHistory)), ...entries() });
})();
