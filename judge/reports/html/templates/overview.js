// Search, filter and sort the table of students. The address holds all three.
const FILTERS = ["status", "section", "marker", "failure"];
const section = document.getElementById("students");
const form = section.querySelector("form");
const body = section.querySelector("tbody");
const headings = [...section.querySelectorAll("th[data-sort]")];
const collator = new Intl.Collator(undefined, { numeric: true });

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const students = [...body.rows].map((row) => {
  const { name, status, section, marker, failure, score } = row.dataset;
  const cells = [...row.querySelectorAll("th, td:not(.open)")];
  return {
    row,
    text: folded(cells.map((cell) => cell.textContent).join(" ")),
    foundUnder: { status: status.split("|"), section: [section], marker: [marker], failure: failure.split("|") },
    keys: { name, section, marker, score, cause: row.querySelector(".text").textContent.trim() },
  };
});
let order = "";

function compare(column, direction, a, b) {
  if (column !== "score") return direction * collator.compare(a, b);
  // Those without a score come last, whichever way it goes.
  if (a === "" || b === "") return (a === "") - (b === "");
  return direction * (a - b);
}

// `wanted` is a column's name, with a minus before it for a descending order.
function sort(wanted) {
  const column = wanted.replace(/^-/, "");
  const heading = headings.find((each) => each.dataset.sort === column);
  if (!heading) return;
  const direction = wanted === column ? 1 : -1;
  order = wanted;
  for (const each of headings) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const sorted = [...students].sort((a, b) => compare(column, direction, a.keys[column], b.keys[column]));
  body.replaceChildren();
  for (const student of sorted) body.append(student.row);
}

function filter() {
  const chosen = FILTERS.map((name) => form.elements[name]).filter((select) => select.value);
  const search = form.elements.q.value.trim();
  const words = folded(search).split(/\s+/);
  let shown = 0;
  for (const { row, text, foundUnder } of students) {
    const matches = words.every((word) => text.includes(word))
      && chosen.every((select) => foundUnder[select.name].includes(select.value));
    if (row.hidden === matches) row.hidden = !matches;
    if (matches) shown += 1;
  }
  const terms = chosen.map((select) => `${select.name} ${select.selectedOptions[0].text}`);
  if (search) terms.push(`search “${search}”`);
  const all = `${students.length.toLocaleString("en")} student${students.length === 1 ? "" : "s"}`;
  const line = document.getElementById("shown");
  line.textContent = terms.length ? `Filtered: ${shown.toLocaleString("en")} of ${all}, by ${terms.join("; ")}` : all;
  document.body.classList.toggle("filtered", terms.length > 0);
}

function query() {
  const pairs = [...new FormData(form), ["sort", order]];
  return new URLSearchParams(pairs.filter(([, value]) => value)).toString();
}

function writeAddress() {
  const address = new URL(location);
  address.search = query();
  address.hash = "students";
  history.replaceState(null, "", address);
}

function readAddress() {
  const given = new URLSearchParams(location.search);
  form.elements.q.value = given.get("q") ?? "";
  for (const name of FILTERS) {
    const select = form.elements[name];
    const value = given.get(name) ?? "";
    // A bookmark may name what nobody has any more. It then shows nobody, and not everybody.
    if (![...select.options].some((option) => option.value === value)) {
      select.add(new Option(`${value} (0)`, value));
      select.parentElement.hidden = false;
    }
    select.value = value;
  }
  sort(given.get("sort") ?? "");
  filter();
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    sort(order === heading.dataset.sort ? `-${order}` : heading.dataset.sort);
    writeAddress();
  });
}
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  filter();
  writeAddress();
});
form.elements.everybody.addEventListener("click", () => {
  form.reset();
  form.dispatchEvent(new Event("input"));
});
// Links to a student's page carry the filter, so that the link back can restore it.
for (const kind of ["click", "auxclick"]) {
  document.addEventListener(kind, ({ target }) => {
    const link = target.closest("a[href*='pages/']");
    if (link) link.search = query();
  });
}

form.hidden = false;
readAddress();
