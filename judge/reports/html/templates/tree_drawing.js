// Draws a decision tree, and the places where two trees part. A branch is built when first opened.
// A `view` is one solution's tree: its name, its games, its nouns, and the address of each game.
const treeDrawing = (() => {
  const SECRETS_AT_ONCE = 8, ROWS_AT_ONCE = 40, PARTINGS_AT_ONCE = 5, TURNS_IN_A_ROW = 3, TURNS_IN_A_PATH = 10;
  const INDENTED_LEVELS = 12;

  const span = (className, ...children) => make("span", { className }, ...children);
  const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
  const spaced = (parts, gap = " ") => parts.filter(Boolean).flatMap((part) => [gap, part]).slice(1);
  const losses = (games) => games.filter((game) => game.lost).length;
  const worstFirst = (games) => [...games].sort((a, b) => b.lost - a.lost || b.calls - a.calls);
  const callText = (turn) => make("code", {}, `${turn.call} ${turn.given}`.trim());

  // Appends `atOnce` of the items, and a button that doubles the number shown.
  function appendSome(parent, items, atOnce, draw) {
    const more = make("button", { className: "tree-more" });
    let shown = 0;
    function addSome() {
      const start = shown;
      shown += Math.max(atOnce, shown);
      const added = items.slice(start, shown).map(draw);
      more.before(...added);
      more.textContent = `${(items.length - shown).toLocaleString("en")} more`;
      if (shown >= items.length) more.remove();
      return added[0];
    }
    more.onclick = () => {
      const first = addSome();
      (first.querySelector("summary, a") ?? first).focus();
    };
    parent.append(more);
    addSome();
    return parent;
  }

  function folding(className, summary, content, open) {
    const details = make("details", { className }, make("summary", {}, ...spaced(summary)));
    function fill() {
      const isFilled = details.children.length > 1;
      if (!isFilled) details.append(make("div", { className: "tree-inside" }, ...content()));
    }
    details.ontoggle = fill;
    if (open) {
      details.open = true;
      fill();
    }
    return details;
  }

  function secretLink(view, game, remark) {
    const link = make("a", { className: game.lost ? "tree-secret bad" : "tree-secret", href: view.address(game) }, game.secret);
    return remark ? span("", link, span("muted", ` (${remark})`)) : link;
  }

  function secrets(label, items, draw) {
    return appendSome(make("div", { className: "tree-secrets" }, span("muted", label)), items, SECRETS_AT_ONCE, draw);
  }

  function move(turn) {
    return span("tree-move", turn.number ? span("muted", `${turn.number}. `) : "", callText(turn));
  }

  function wholeTurn(turn) {
    return span("tree-move", move(turn), " ", span("tree-reply", turn.reply || "no reply"));
  }

  function ending(game) {
    if (game.cut) return span("muted", "the tree is cut here");
    return game.answer && span("tree-move", "answers ", make("code", {}, game.answer));
  }

  function reply(game, depth) {
    return depth ? span("tree-reply", game.path[depth - 1].reply || "no reply") : null;
  }

  function losingMove(game) {
    const turn = game.path.find(({ number }) => number === game.losingTurn);
    return span("tree-losing", make("b", {}, "Losing move: "), ...(turn ? [move(turn), ". "] : []),
      "After its reply no strategy was sure to win; ", make("code", {}, game.better), " would have been safe.");
  }

  // The game of one secret, from where no other candidate is left.
  function leaf(view, game, depth, isBranch) {
    const rest = game.path.slice(depth);
    const shown = rest.slice(0, TURNS_IN_A_ROW).map(move);
    if (rest.length > shown.length) shown.push(span("muted", "and so on"));
    if (game.answer || !rest.length) shown.push(ending(game));
    const calls = counted(game.calls, view.noun, view.nouns);
    const losesHere = game.losingTurn >= (isBranch ? depth : depth + 1);
    return make("div", { className: game.lost ? "tree-leaf tree-lost" : "tree-leaf" }, ...spaced([
      isBranch && reply(game, depth),
      secretLink(view, game),
      ...shown,
      game.lost ? span("bad", view.badge(game.verdict), ` lost after ${calls}`) : span("good", `won in ${calls}`),
      losesHere && losingMove(game),
    ]));
  }

  // The games share their first `depth` turns. Further turns that they all share stay in this row.
  function node(view, games, depth, level) {
    if (games.length === 1) return leaf(view, games[0], depth, true);
    const split = treeModel.splitDepth(games, depth);
    const shared = games[0].path.slice(depth, split);
    const next = games.find((game) => game.path[split])?.path[split];
    const lost = losses(games);
    const thrownAway = games.find((game) => game.losingTurn >= depth && game.losingTurn <= split);
    const summary = [
      reply(games[0], depth),
      span("tree-size", counted(games.length, "candidate")),
      ...shared.slice(0, TURNS_IN_A_ROW).map(wholeTurn),
      shared.length > TURNS_IN_A_ROW && span("muted", `and ${counted(shared.length - TURNS_IN_A_ROW, "more call")} with one reply for all`),
      next ? move(next) : ending(games[0]),
      games.some((game) => game.losingTurn === split + 1) && span("tree-flag", "losing move"),
      lost ? span("tree-losses", `${lost.toLocaleString("en")} lost`) : span("muted", `worst ${worstFirst(games)[0].calls}`),
      thrownAway && losingMove(thrownAway),
    ];
    const content = () => {
      const ended = worstFirst(games.filter((game) => !game.path[split]));
      const groups = treeModel.branches(games, split);
      // Among more branches than are shown at once, those that lose must not be the ones held back.
      if (groups.length > ROWS_AT_ONCE) groups.sort((a, b) => Math.sign(losses(b)) - Math.sign(losses(a)));
      const rows = [
        ...groups.map((group) => () => node(view, group, split + 1, level + 1)),
        ...ended.map((game) => () => leaf(view, game, split, false)),
      ];
      return [
        secrets("Candidates:", worstFirst(games), (game) => secretLink(view, game, game.lost && game.verdict)),
        appendSome(make("div", {}), rows, ROWS_AT_ONCE, (row) => row()),
      ];
    };
    const classes = ["tree-node", lost && "tree-lost", level >= INDENTED_LEVELS && "tree-deep"];
    return folding(classes.filter(Boolean).join(" "), summary, content, !level || view.opens(games, split));
  }

  // It opens on the way to the first losing move, where one is known.
  function tree(view) {
    const [first] = view.games.filter((game) => game.losingTurn).sort((a, b) => a.losingTurn - b.losingTurn);
    const opens = (games, depth) => games.includes(first) && depth < first.losingTurn;
    return node({ ...view, opens }, view.games, 0, 0);
  }

  function position(game, depth) {
    if (!depth) return ["at the start"];
    const turns = game.path.slice(0, depth).slice(-TURNS_IN_A_PATH).map(wholeTurn);
    const earlier = depth - turns.length;
    return [earlier ? `after ${counted(earlier, "call")} and then ` : "after ", ...spaced(turns)];
  }

  function nextStep(game, depth) {
    if (game.path[depth]) return [" plays ", callText(game.path[depth])];
    if (game.cut) return [" goes on past the end of its tree"];
    return game.answer ? [" answers ", make("code", {}, game.answer)] : [` ends with ${game.verdict}`];
  }

  function conflict(view, { depth, one, other }) {
    return make("p", { className: "notice" },
      `The games of ${view.name} do not form one tree: `, ...position(one, depth),
      " it", ...nextStep(one, depth), " for ", secretLink(view, one), ", but", ...nextStep(other, depth), " for ", secretLink(view, other),
      ". Its moves depend on more than the replies, such as on the clock, on unseeded randomness, or on arguments that differ from secret to secret.");
  }

  // The secrets on which `view` does worse than the other solution. `side` is its key in each pair.
  function costs(view, pairs, side) {
    const [sign, otherSide] = side === "mine" ? [1, "theirs"] : [-1, "mine"];
    const worse = pairs.filter((pair) => sign * pair.difference > 0);
    const lost = worse.filter((pair) => pair[side].lost);
    const slower = worse.filter((pair) => !pair[side].lost).sort((a, b) => sign * (b.difference - a.difference));
    const extra = slower.reduce((sum, pair) => sum + sign * pair.difference, 0);
    const outcome = (game) => (game.lost ? game.verdict : game.calls);
    const link = (pair) => secretLink(view, pair[side], `${outcome(pair[side])} against ${outcome(pair[otherSide])}`);
    return [
      lost.length && secrets(`Only ${view.name} loses ${counted(lost.length, "secret")}:`, lost, link),
      slower.length && secrets(`${view.name} needs ${counted(extra, `more ${view.noun}`, `more ${view.nouns}`)} on ${counted(slower.length, "secret")}:`, slower, link),
    ].filter(Boolean);
  }

  function parting(mine, theirs, pairs, open) {
    const [{ depth, mine: myGame, theirs: theirGame }] = pairs;
    const onlyLosses = (view, side, other) => {
      const lost = pairs.filter((pair) => pair[side].lost && !pair[other].lost).length;
      return lost && span("tree-losses", `${lost.toLocaleString("en")} lost by ${view.name} alone`);
    };
    const summary = [
      span("", "They part ", ...position(myGame, depth), ` for ${counted(pairs.length, "secret")}:`),
      span("", make("b", {}, mine.name), ...nextStep(myGame, depth), ", and ", make("b", {}, theirs.name), ...nextStep(theirGame, depth), "."),
      onlyLosses(mine, "mine", "theirs"),
      onlyLosses(theirs, "theirs", "mine"),
    ];
    const content = () => {
      const lists = [...costs(mine, pairs, "mine"), ...costs(theirs, pairs, "theirs")];
      return lists.length ? lists : [span("muted", "It costs neither of them anything.")];
    };
    return folding("tree-parting", summary, content, open);
  }

  function partings(mine, theirs) {
    const { pairs, places } = treeModel.partings(mine.games, theirs.games);
    const played = counted(pairs.length, "secret");
    if (!pairs.length) return [make("p", {}, "They played no secret in common.")];
    if (!places.length) {
      const cut = pairs.some((pair) => pair.mine.cut) ? ", as far as the trees go" : "";
      return [make("p", {}, `They play alike on the ${played} that both played${cut}.`)];
    }
    const better = (sign) => pairs.filter((pair) => sign * pair.difference < 0).length.toLocaleString("en");
    const total = `The trees part in ${counted(places.length, "place")}. Of the ${played} that both played, `
      + `${mine.name} does better on ${better(1)}, and ${theirs.name} on ${better(-1)}.`;
    const draw = (place) => parting(mine, theirs, place, place === places[0]);
    return [make("p", {}, total), appendSome(make("div", {}), places, PARTINGS_AT_ONCE, draw)];
  }

  return { tree, conflict, partings, counted };
})();
