// Lets the reader choose a case, a solution, a seed and a second solution, and shows their trees.
{
  const NO_TREE = {
    "not kept": "these results do not keep the calls of all its games. Those of judge run do.",
    "no calls": "it made no call in these games.",
    "skipped": "all these games were skipped. With --play-all none is.",
    "left out": "it is left out to keep the page small. Use --case, or fewer solutions.",
  };
  const notice = (text) => make("p", { className: "notice" }, text);

  function chooser(label) {
    const select = make("select", { ariaLabel: label });
    const element = make("label", {}, make("span", { className: "muted" }, label), select);
    function offer(names, chosen = 0) {
      select.replaceChildren(...names.map((name) => make("option", {}, name)));
      select.selectedIndex = Math.min(chosen, names.length - 1);
    }
    return { element, select, offer, chosen: () => select.selectedIndex };
  }

  // One solution's tree, as `treeDrawing` takes it. It has `games` only if they can be drawn.
  function viewOf(place, row, [column, , solutions], seed) {
    const { solutions: names, noun, nouns } = treeModel.rankings[place];
    const [, first, tree] = solutions[row].find(([each]) => each === seed) ?? [];
    const view = {
      name: names[row], noun, nouns, notices: [],
      address: (game) => gameAddress(place, row, column, game.index),
      badge: (verdict) => badge(data.rankings[place], verdict),
    };
    if (typeof tree !== "number") {
      const why = NO_TREE[tree] ?? `it did not play under seed ${seed}.`;
      return { ...view, notices: [notice(`No tree of ${view.name}: ${why}`)] };
    }
    const all = treeModel.games(tree, first);
    const games = all.filter((game) => game.verdict !== "SKIP");
    if (games.length < all.length) {
      const skipped = `${view.name} skipped ${treeDrawing.counted(all.length - games.length, "secret")} of ${all.length.toLocaleString("en")}`;
      view.notices.push(notice(`${skipped}, which its tree and candidates lack. With --play-all none is skipped.`));
    }
    const conflict = treeModel.conflict(games);
    if (conflict) view.notices.push(treeDrawing.conflict(view, conflict));
    return conflict ? view : { ...view, games };
  }

  // Up and Down move among the rows that are shown. Right opens a row; Left folds it, or goes to its parent.
  function moveByRows(event) {
    const row = event.target.closest("summary, .tree-leaf");
    if (!row || !event.key.startsWith("Arrow") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const details = row.matches("summary") ? row.parentNode : null;
    const parent = (each) => (each.matches("summary") ? each.parentNode : each).parentNode;
    const focus = (each) => (each?.matches(".tree-leaf") ? each.querySelector("a") : each)?.focus();
    const rows = [...event.currentTarget.querySelectorAll("summary, .tree-leaf")]
      .filter((each) => !parent(each).closest("details:not([open])"));
    if (event.key === "ArrowUp") focus(rows[rows.indexOf(row) - 1]);
    else if (event.key === "ArrowRight" && details && !details.open) details.open = true;
    else if (event.key === "ArrowLeft" && details?.open) details.open = false;
    else if (event.key === "ArrowLeft") focus(parent(row).closest("details")?.firstChild);
    else focus(rows[rows.indexOf(row) + 1]);
  }

  function start(section) {
    const place = Number(section.dataset.ranking);
    const { solutions: names, cases } = treeModel.rankings[place];
    const choosers = ["Tree of", "On case", "Under seed", "Compared with"].map(chooser);
    const [solution, testCase, seed, rival] = choosers;
    const seedsOf = (row, [, , solutions]) => solutions[row];

    function show() {
      const row = solution.chosen(), chosenCase = cases[testCase.chosen()];
      const seeds = seedsOf(row, chosenCase);
      const isSame = seeds.every(([, , tree]) => typeof tree === "number" && tree === seeds[0][2]);
      seed.offer(seeds.map(([name]) => name), Math.max(0, seed.chosen()));
      seed.element.hidden = seeds.length < 2;
      const [seedName] = seeds[seed.chosen()];
      const mine = viewOf(place, row, chosenCase, seedName);
      const partings = [];
      if (rival.chosen() > 0 && rival.chosen() - 1 !== row) {
        const theirs = viewOf(place, rival.chosen() - 1, chosenCase, seedName);
        partings.push(make("h3", {}, `Where ${mine.name} and ${theirs.name} part`), ...theirs.notices);
        partings.push(...(mine.games && theirs.games ? treeDrawing.partings(mine, theirs) : [make("p", {}, "That takes a tree of each.")]));
      }
      const title = `${mine.name} on ${chosenCase[1]}${seeds.length > 1 ? `, seed ${seedName}` : ""}`;
      const drawing = [make("h3", {}, title), ...mine.notices];
      if (mine.games && seeds.length > 1) {
        drawing.push(make("p", { className: "muted" }, isSame ? "Every seed gives this tree." : "The games differ from seed to seed."));
      }
      if (mine.games) drawing.push(treeDrawing.tree(mine));
      section.querySelector(".tree-partings").replaceChildren(...partings);
      section.querySelector(".tree-drawing").replaceChildren(...drawing);
    }

    // At first, the best solution that lost a game is compared with the leader; if none lost, the top two.
    const loses = (row) => (each) => seedsOf(row, each).some(([, , tree]) => treeModel.hasLoss(tree));
    const first = Math.max(0, names.findIndex((_, row) => cases.some(loses(row))));
    const firstCase = Math.max(0, cases.findIndex(loses(first)));
    const seeds = seedsOf(first, cases[firstCase]);
    solution.offer(names, first);
    testCase.offer(cases.map(([, name]) => name), firstCase);
    seed.offer(seeds.map(([name]) => name), Math.max(0, seeds.findIndex(([, , tree]) => treeModel.hasLoss(tree))));
    rival.offer(["no other", ...names], first === 0 ? 2 : 1);
    solution.element.hidden = rival.element.hidden = names.length < 2;
    section.querySelector(".tree-choices").append(...choosers.map(({ element }) => element));
    section.onchange = show;
    section.onkeydown = moveByRows;
    show();
  }

  document.querySelectorAll(".tree[data-ranking]").forEach(start);
}
