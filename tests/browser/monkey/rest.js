/** Knows when a page has come to rest: loaded, answered, and with nothing moving. */
(() => {
  const QUIET_MS = 60;
  const monkey = Object.assign((window.monkey ??= {}), { requests: 0, leaving: false });
  let [fetching, stirred, pingedAfter, socket] = [0, 0, -1, undefined];
  const stir = () => (stirred = performance.now());

  addEventListener("beforeunload", () => (monkey.leaving = true));
  for (const type of ["pageshow", "popstate"]) addEventListener(type, () => (monkey.leaving = false));
  for (const type of ["pageshow", "pointerup", "click", "input", "storage"]) addEventListener(type, stir, true);
  new MutationObserver((changes) => {
    const isTick = ({ target }) => target.closest?.("[role=timer], .clock, .timer");
    if (!changes.every(isTick)) stir();
  }).observe(document, { childList: true, subtree: true });

  const { fetch } = window;
  window.fetch = (...request) => {
    const answer = fetch(...request);
    monkey.requests++;
    fetching++;
    answer
      .then((response) => response.clone().arrayBuffer())
      .catch(() => {})
      .then(() => fetching-- && stir());
    return answer;
  };

  // A saved reading's database is open for as long as it is read or written.
  let databases = 0;
  const { open } = IDBFactory.prototype;
  const { close } = IDBDatabase.prototype;
  IDBFactory.prototype.open = function (...given) {
    databases++;
    return open.apply(this, given);
  };
  IDBDatabase.prototype.close = function () {
    databases--;
    stir();
    close.call(this);
  };

  window.WebSocket = class extends WebSocket {
    isGreeted = false;
    awaited = { ping: 0, hint: 0 };

    constructor(address) {
      super(address);
      socket = this;
      this.addEventListener("message", ({ data }) => {
        const { type, request } = JSON.parse(data);
        this.isGreeted ||= ["state", "changed", "welcome"].includes(type);
        if (type === "pong") this.awaited.ping--;
        else stir();
        if (type === "hint" || request === "hint") this.awaited.hint--;
      });
    }

    send(text) {
      const { type } = JSON.parse(text);
      if (type in this.awaited) this.awaited[type]++;
      if (type !== "ping") monkey.requests++;
      super.send(text);
    }

    get isIdle() {
      return this.readyState === this.OPEN && this.isGreeted && !this.awaited.ping && !this.awaited.hint;
    }
  };

  const isMoving = ({ playState, effect }) =>
    playState === "running" &&
    effect.getComputedTiming().endTime < 2000 &&
    !effect.target?.matches(".tap-cover");

  /** What the page still waits for; "" once it is at rest. Ask again and again. */
  monkey.unrest = (online) => {
    if (monkey.leaving || !document.querySelector("h1, .board")) return "loading";
    if (databases) return "storage";
    if (online && fetching) return "fetching";
    if (online && socket?.isIdle && pingedAfter !== monkey.requests) {
      // The server answers in order, so a pong says that all before it has been dealt with.
      pingedAfter = monkey.requests;
      socket.send('{"type": "ping"}');
    }
    if (online && socket && !socket.isIdle) return "the socket";
    if (document.getAnimations().some(isMoving)) return "moving";
    return performance.now() - stirred < QUIET_MS ? "changing" : "";
  };
})();
