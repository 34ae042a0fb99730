// The grid of cases and the viewer of games. Every choice is a link, and the address says what is shown.
"use strict";

const ROWS_A_PAGE = 20;
const CELLS_A_LINE = 4;
const LINES_AT_FIRST = 10;
const CHOICES_AT_ONCE = 100;

function gameAddress(ranking, solution, column, game) {
  const { solutions, cases } = data.rankings[ranking];
  const address = `#${solutions[solution].address}&${cases[column].address}`;
  return game === undefined ? address : `${address}&game=${game + 1}`;
}

// `games` is a list, or an object by position where some are left out.
function readCell([verdict, summary, games], column) {
  return { verdict: data.texts[verdict], summary: data.texts[summary], games, column };
}

function worstFirst(items) {
  const badness = ({ verdict }) => ({ AC: 0, SKIP: 1 })[verdict] ?? 2;
  return items.toSorted((a, b) => badness(b) - badness(a) || (b.calls ?? 0) - (a.calls ?? 0));
}

function cellsAtFirst(rows) {
  return CELLS_A_LINE * Math.max(1, Math.floor(LINES_AT_FIRST / rows));
}

function choice(verdict, href, ...content) {
  return make("a", { className: `choice ${verdict}`, href, tabIndex: -1 }, ...content);
}

// The first `atFirst` items, and a button that says how many are left and adds more.
function choices(className, items, atFirst, draw) {
  const more = make("button", { className: "more", tabIndex: -1 });
  const list = make("div", { className }, more);
  let shown = 0;
  function add(number) {
    const added = items.slice(shown, shown + number).map(draw);
    shown += added.length;
    const rest = items.slice(shown);
    const failed = rest.filter((item) => item.verdict !== "AC").length;
    more.before(...added);
    more.textContent = `${rest.length} more, ${failed ? `${failed} not` : "all"} accepted`;
    more.hidden = !rest.length;
    return added[0];
  }
  more.onclick = () => add(CHOICES_AT_ONCE).focus();
  add(atFirst);
  return list;
}

// Makes `element` the only place in `group` where the Tab key stops.
function stopAt(group, element) {
  for (const other of group.querySelectorAll("[tabindex='0']")) other.tabIndex = -1;
  if (element) element.tabIndex = 0;
}

function markChosen(group, address) {
  group.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const links = [...group.querySelectorAll(".choice")];
  const chosen = links.find((link) => link.getAttribute("href") === address);
  chosen?.setAttribute("aria-current", true);
  stopAt(group, chosen ?? links[0]);
}

function neighbour(all, from, key) {
  if (key === "ArrowLeft") return all[all.indexOf(from) - 1];
  if (key === "ArrowRight") return all[all.indexOf(from) + 1];
  const here = from.getBoundingClientRect();
  const distance = (element) => {
    const there = element.getBoundingClientRect();
    const gap = key === "ArrowDown" ? there.top - here.bottom : here.top - there.bottom;
    return gap < 0 ? Infinity : 100 * gap + Math.abs(there.left - here.left);
  };
  const nearest = all.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  return distance(nearest) < Infinity ? nearest : undefined;
}

function moveWithArrows(group) {
  group.addEventListener("focusin", (event) => stopAt(group, event.target));
  group.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    neighbour([...group.querySelectorAll(".choice, .more:not([hidden])")], event.target, event.key)?.focus();
  };
}

class Explorer {
  constructor(section, index) {
    this.index = index;
    this.ranking = data.rankings[index];
    for (const name of ["controls", "search", "previous", "page", "next", "grid", "viewer", "game", "case"]) {
      this[name] = section.querySelector(`.${name}`);
    }
    this.search.oninput = () => this.turnTo(0);
    this.previous.onclick = () => this.turnTo(this.first - ROWS_A_PAGE);
    this.next.onclick = () => this.turnTo(this.first + ROWS_A_PAGE);
    this.controls.hidden = this.ranking.solutions.length <= ROWS_A_PAGE;
    moveWithArrows(this.grid);
    moveWithArrows(this.case);
    this.turnTo(0);
  }

  // Draws a page of the grid, and shows its first public failure without changing the address.
  turnTo(first) {
    this.drawGrid(first);
    const cells = this.rows.flatMap((row) => this.cells(row).map((cell) => ({ row, ...cell })));
    const [worst] = worstFirst(cells.filter(({ games }) => Object.keys(games).length));
    this.viewer.hidden = !worst;
    if (worst) this.show(worst.row, worst.column);
  }

  cells(row) {
    return this.ranking.solutions[row].cells.map(readCell);
  }

  drawGrid(first) {
    const { solutions } = this.ranking;
    const wanted = this.search.value.trim().toLowerCase();
    const found = [...solutions.keys()].filter((row) => solutions[row].name.toLowerCase().includes(wanted));
    this.first = first;
    this.rows = found.slice(first, first + ROWS_A_PAGE);
    this.page.textContent = found.length ? `${first + 1}-${first + this.rows.length} of ${found.length}` : "none found";
    this.previous.disabled = first === 0;
    this.next.disabled = first + ROWS_A_PAGE >= found.length;
    this.grid.replaceChildren(...this.rows.map((row) => this.drawRow(row, cellsAtFirst(this.rows.length))));
    markChosen(this.grid, this.chosenCell);
  }

  // A printed page cannot be searched or unfolded, so it gets every solution with its failed cases.
  drawGridForPaper() {
    const { solutions } = this.ranking;
    const failed = (row) => this.cells(row).filter(({ verdict }) => !["AC", "SKIP"].includes(verdict)).length;
    const atFirst = (row) => Math.max(cellsAtFirst(solutions.length), Math.min(failed(row), CHOICES_AT_ONCE));
    this.grid.replaceChildren(...solutions.map((_, row) => this.drawRow(row, atFirst(row))));
  }

  drawRow(row, atFirst) {
    const { solutions, cases } = this.ranking;
    const { rank, name } = solutions[row];
    // Cases that fit on a line keep their order, so that each is in one column.
    const cells = cases.length > CELLS_A_LINE ? worstFirst(this.cells(row)) : this.cells(row);
    const draw = ({ verdict, summary, column }) => choice(verdict, gameAddress(this.index, row, column),
      make("span", { title: cases[column].suite }, cases[column].name), " ", make("b", {}, verdict), " ", summary);
    // A long name wraps before a parameter, and not within its value.
    const label = name.split(/(?=::)/).flatMap((part) => [part, make("wbr", {})]);
    return make("div", { className: "row", role: "group", ariaLabel: name },
      make("b", {}, ...(solutions.length > 1 ? [make("small", {}, rank), "\u00a0"] : []), ...label),
      choices("cells", cells, atFirst, draw));
  }

  // Without a `position`, it shows the worst game of the case.
  show(row, column, position) {
    const { name, suite, limit } = this.ranking.cases[column];
    const cell = this.cells(row)[column];
    const games = worstFirst(Object.entries(cell.games).map(([at, game]) => ({ ...readGame(game), position: Number(at) })));
    const place = Math.max(0, games.findIndex((game) => game.position === position));
    const address = (game) => gameAddress(this.index, row, column, game?.position);
    const listed = [...this.case.querySelectorAll(".choice")].map((link) => link.getAttribute("href"));
    if (!listed.includes(address(games[place]))) this.listGames(games, place, address);
    this.game.replaceChildren(
      make("h3", {}, make("a", { href: address(games[place]) }, `${this.ranking.solutions[row].name} on ${name}`)),
      make("p", { className: "muted" }, [suite, games.length !== 1 && cell.summary].filter(Boolean).join(": ")),
      ...(games.length ? describeGame(this.ranking, games[place], limit) : []));
    this.chosenCell = address();
    if (!this.rows.includes(row)) {
      this.search.value = "";
      this.drawGrid(row - (row % ROWS_A_PAGE));
    }
    markChosen(this.grid, this.chosenCell);
    markChosen(this.case, address(games[place]));
  }

  listGames(games, place, address) {
    this.case.replaceChildren();
    if (games.length < 2) return;
    const seeded = games.some((game) => game.seed !== games[0].seed);
    const draw = (game) => {
      const label = [game.secret, seeded && `seed ${game.seed}`].filter(Boolean).join(" ");
      const result = [game.verdict !== "AC" && game.verdict, game.calls].filter(Boolean).join(" ");
      return choice(game.verdict, address(game), label, " ", make("b", {}, result || "AC"));
    };
    this.case.append(
      make("h3", {}, "Its games, the worst first"),
      choices("chips", games, Math.max(CHOICES_AT_ONCE, place + 1), draw));
  }

  // Returns whether this explorer has what the address names.
  open(wanted) {
    const named = (...keys) => ({ address }) =>
      keys.every((key) => new URLSearchParams(address).get(key) === wanted.get(key));
    const row = this.ranking.solutions.findIndex(named("solution", "copy"));
    const column = this.ranking.cases.findIndex(named("case", "suite"));
    if (row < 0 || column < 0) return false;
    const position = wanted.has("game") ? wanted.get("game") - 1 : undefined;
    if (position !== undefined && !(position in this.cells(row)[column].games)) return false;
    this.viewer.hidden = false;
    this.show(row, column, position);
    this.game.focus({ preventScroll: true });
    this.game.scrollIntoView({ block: this.game.offsetHeight > innerHeight ? "start" : "nearest" });
    return true;
  }
}

const explorers = [...document.querySelectorAll(".explorer")].map((section, index) => new Explorer(section, index));
let lastLink = null;

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const notice = document.getElementById("no-such-game");
  notice.hidden = !wanted.has("solution") || explorers.some((explorer) => explorer.open(wanted));
  if (!notice.hidden) notice.focus();
}

addEventListener("hashchange", followAddress);
addEventListener("load", followAddress);
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#solution=']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  lastLink = link;
  if (link.hash === location.hash) {
    event.preventDefault();
    followAddress();
  }
});
addEventListener("keydown", (event) => {
  const explorer = explorers.find(({ viewer }) => viewer.contains(event.target));
  if (event.key !== "Escape" || !explorer) return;
  const canGoBack = lastLink?.isConnected && lastLink !== event.target;
  (canGoBack ? lastLink : explorer.grid.querySelector("[tabindex='0']")).focus();
});
addEventListener("beforeprint", () => explorers.forEach((explorer) => explorer.drawGridForPaper()));
addEventListener("afterprint", () => explorers.forEach((explorer) => explorer.drawGrid(explorer.first)));
